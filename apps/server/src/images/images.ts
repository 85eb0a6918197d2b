import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { LIMITS, Refused, refuse, type Attempt } from '@offcuff/rules';
import {
  addMap,
  assetsInUse,
  identify,
  requireMapPlace,
  titleFromName,
  viewerFor,
  type TileLevel,
  type UploadAnswers,
} from '@offcuff/table';
import type { RateLimit } from '../rate-limits';
import type { NewAsset, Store } from '../store/store';
import type { Caller } from '../tables/gateway';
import type { LiveTable } from '../tables/live-table';
import { SerialQueue } from '../tables/serial-queue';
import { NO_IMAGE, type Blanking } from './blanking';
import { PICTURE, encodePicture, type PictureKind } from './decode';
import { readMapFile, TILE_SIDE } from './map-file';
import { cellsOf } from './map-grid';
import { shownOfImage, shownOfPiece, type PiecePlace, type ShownPart } from './shown-parts';
import type { Upload } from './upload';

type AddedMap = UploadAnswers['map'];

/** An image as one viewer may have it. Its bytes are not read or made for one who already has its `tag`. */
export interface FoundImage {
  tag: string;
  open(): Promise<{ mediaType: string; bytes: number; body: Buffer | Readable }>;
}

function webp(data: Uint8Array): NewAsset {
  return { id: createHash('sha256').update(data).digest('hex'), mediaType: 'image/webp', data };
}

/** Every table's images: who may add one, and who may see one. */
export class Images {
  /**
   * A decoded picture can take hundreds of megabytes, so each queue works on one at a time.
   * There are two so that a portrait does not wait for a map.
   */
  private readonly pictures = new SerialQueue();
  private readonly maps = new SerialQueue();

  constructor(
    private readonly store: Store,
    private readonly uploads: RateLimit,
    private readonly blanking: Blanking,
  ) {}

  /** Call before reading any of an upload. */
  async admitUpload({ table, pass }: Caller): Promise<void> {
    const { seatId } = await table.fresh(() => table.requireActor(pass));
    this.uploads.spend(seatId);
  }

  /** Call before reading any of a map. */
  async admitMap(caller: Caller, sceneId: string | undefined): Promise<void> {
    const { table, pass } = caller;
    await table.fresh(() => {
      requireMapPlace(table.state, table.requireActor(pass), sceneId);
    });
    await this.admitUpload(caller);
  }

  async addPicture({ table }: Caller, { path }: Upload, kind: PictureKind): Promise<string> {
    const image = webp(await this.pictures.run(() => encodePicture(path, kind)));
    await this.save(table, image);
    return image.id;
  }

  /** Answers with a refusal only if the fault is this picture's own. Lists it in `added` if the table did not have it. */
  async addPictureAmongMany(table: LiveTable, path: string, added: string[]): Promise<Attempt<string>> {
    // One from this table's own export is saved as it is, since encoding it again would change it.
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
    const isOurs =
      (await this.store.findAsset(table.state.id, hash.digest('hex')))?.mediaType === 'image/webp';
    let image: NewAsset;
    try {
      image = webp(await (isOurs ? readFile(path) : this.pictures.run(() => encodePicture(path, PICTURE))));
    } catch (error) {
      if (error instanceof Refused) return { refusal: error.refusal };
      throw error;
    }
    if (!(await this.store.findAsset(table.state.id, image.id))) added.push(image.id);
    await this.save(table, image);
    return { value: image.id };
  }

  /** A map that is added again with the same `key` makes no second scene. */
  addMap({ table, pass }: Caller, upload: Upload, into: string | undefined, key?: string): Promise<AddedMap> {
    // Storing is part of the turn, so that a failed map never deletes a tile that the next one shares.
    return this.maps.run(async () => {
      const { levels: files, scenery, ...sheet } = await readMapFile(upload);
      const added: string[] = [];
      try {
        const map = {
          ...sheet,
          tiling: { side: TILE_SIDE, levels: await this.saveTiles(table, files, added) },
        };
        const newMap = { sceneId: into, newSceneId: key, title: titleFromName(upload.name), map, scenery };
        const { sceneId, grid } = await table.change(
          'map.add',
          (context) => addMap(table.state, table.game, table.requireActor(pass), newMap, context),
          key,
        );
        return { sceneId, width: map.width, height: map.height, grid: cellsOf(map, grid) };
      } catch (error) {
        await this.removeUnused(table, added);
        throw error;
      }
    });
  }

  /** A secret image and a missing one get the same refusal. */
  async find({ table, pass }: Caller, imageId: string): Promise<FoundImage> {
    const shown = await table.fresh(() => {
      const viewer = identify(table.state, pass);
      return viewer && shownOfImage(table.state, table.game, viewer, imageId);
    });
    const image = shown && (await this.store.findAsset(table.state.id, imageId));
    if (!image) return refuse(NO_IMAGE, 'not-found');
    if (shown !== 'all') return this.blanked(table, shown);
    const { mediaType, bytes, chunks } = image;
    return {
      tag: imageId,
      open: () => Promise.resolve({ mediaType, bytes, body: Readable.from(chunks, { objectMode: false }) }),
    };
  }

  /** With `as`, a GM asks for what a seat gets, or with null a spectator. */
  async findPiece({ table, pass }: Caller, place: PiecePlace, as?: string | null): Promise<FoundImage> {
    const shown = await table.fresh(() => {
      const caller = identify(table.state, pass);
      const viewer = caller && as !== undefined ? viewerFor(table.state, caller, as) : caller;
      return viewer && shownOfPiece(table.state, table.game, viewer, place);
    });
    return this.blanked(
      table,
      shown ?? refuse('There is no such piece of a map at this table.', 'not-found'),
    );
  }

  private blanked({ state: { id } }: LiveTable, part: ShownPart): FoundImage {
    return {
      tag: part.tag,
      open: async (): ReturnType<FoundImage['open']> => {
        const body = await this.blanking.pictureOf(id, part);
        return { mediaType: 'image/webp', bytes: body.length, body };
      },
    };
  }

  /** Swaps each file for its image's id, and lists in `added` those that the table did not have. */
  private async saveTiles(table: LiveTable, files: TileLevel[], added: string[]): Promise<TileLevel[]> {
    const levels: TileLevel[] = [];
    for (const level of files) {
      const tiles: string[] = [];
      for (const path of level.tiles) {
        const image = webp(await readFile(path));
        tiles.push(image.id);
        if (!(await this.store.findAsset(table.state.id, image.id))) added.push(image.id);
        await this.save(table, image);
      }
      levels.push({ ...level, tiles });
    }
    return levels;
  }

  async removeUnused(table: LiveTable, imageIds: readonly string[]): Promise<void> {
    // A commit that seemed to fail may have gone in.
    const inUse = await table.fresh(() => assetsInUse(table.game, [...table.state.records.values()]));
    const unused = imageIds.filter((id) => !inUse.has(id));
    await this.store.removeAssets(table.state.id, unused);
  }

  private async save({ state }: LiveTable, image: NewAsset): Promise<void> {
    const { imageGigabytes } = LIMITS;
    if (!(await this.store.saveAsset(state.id, image, imageGigabytes * 1e9)))
      refuse(
        `A table can hold ${imageGigabytes} GB of images and sounds, and this one has no room for more.`,
        'limit',
      );
  }
}
