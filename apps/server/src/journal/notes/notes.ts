import { readFile } from 'node:fs/promises';
import { LIMITS, Refused } from '@offcuff/rules';
import {
  importNotes,
  placeNotes,
  requireImporter,
  textsInUse,
  type ImportedNotes,
  type Note,
  type StoredText,
} from '@offcuff/table';
import type { Images } from '../../images/images';
import type { Upload } from '../../images/upload';
import type { Caller } from '../../tables/gateway';
import type { LiveTable } from '../../tables/live-table';
import { SerialQueue } from '../../tables/serial-queue';
import type { Services } from '../../tables/services';
import { exportNotes } from './export';
import { withSentFolder, type SentFile } from './files';
import { readFolder, type ReadFolder } from './reading';

export const NOTES = { what: 'One import of notes', megabytes: LIMITS.notesImport.megabytes };

function withPictures({ notes }: ReadFolder, imageIds: ReadonlyMap<SentFile, string>): Note[] {
  return notes.map(({ embeds, ...note }) => ({
    ...note,
    pictures: [...embeds].flatMap(([name, file]) => {
      const imageId = imageIds.get(file);
      return imageId === undefined ? [] : { name, imageId };
    }),
  }));
}

/** Brings folders of Markdown into journals, and gives journals back as folders. */
export class Notes {
  /** A table's imports take turns, so that one that fails never removes what the next has stored. */
  private readonly turns = new WeakMap<LiveTable, SerialQueue>();

  constructor(
    private readonly images: Images,
    private readonly services: Pick<Services, 'store' | 'clock' | 'chance' | 'report'>,
  ) {}

  /** Call before reading any of an upload. */
  async admit(caller: Caller): Promise<void> {
    const { table, pass } = caller;
    await table.fresh(() => requireImporter(table.requireActor(pass)));
    await this.images.admitUpload(caller);
  }

  /** An import that is made again with the same `key` is committed once. */
  async import(caller: Caller, upload: Upload, key?: string): Promise<ImportedNotes> {
    const turns = this.turns.get(caller.table) ?? new SerialQueue();
    this.turns.set(caller.table, turns);
    try {
      return await turns.run(() =>
        withSentFolder(upload, async (sent) =>
          this.store(
            caller,
            await readFolder(sent, upload.folder, this.services.chance.hash),
            sent.wrapper,
            key,
          ),
        ),
      );
    } catch (error) {
      if (!(error instanceof Refused) || !['invalid', 'limit'].includes(error.refusal.code)) throw error;
      const name = upload.name.slice(0, LIMITS.name) || 'that file';
      throw new Refused({
        ...error.refusal,
        message: `Nothing was imported from ${name}. ${error.refusal.message}`,
      });
    }
  }

  export(caller: Caller): ReturnType<typeof exportNotes> {
    return exportNotes(caller, this.services);
  }

  /** Pictures and texts go in a few at a time, where nobody can reach them. One commit then makes all the pages. */
  private async store(
    { table, pass }: Caller,
    folder: ReadFolder,
    wrapper: string | undefined,
    key: string | undefined,
  ): Promise<ImportedNotes> {
    const { store, clock, report } = this.services;
    const { state, game } = table;
    const [imageIds, newImages, skipped] = [new Map<SentFile, string>(), [] as string[], [...folder.skipped]];
    await table.fresh(() => placeNotes(state, { notes: withPictures(folder, imageIds), wrapper }));
    let savedAt: number | undefined;
    try {
      for (const [file, path] of folder.pictures) {
        const { value: imageId, refusal } = await this.images.addPictureAmongMany(table, path, newImages);
        if (refusal) skipped.push({ file: file.file, reason: refusal.message });
        else imageIds.set(file, imageId);
      }
      savedAt = clock.now();
      for (const batch of folder.batches)
        await store.saveTexts(state.id, JSON.parse(await readFile(batch, 'utf8')) as StoredText[], savedAt);
      const notes = withPictures(folder, imageIds);
      const answer = await table.change(
        'notes.import',
        (context) => importNotes(state, game, table.requireActor(pass), { notes, wrapper }, context),
        key,
      );
      return { ...answer, pictures: imageIds.size, skipped: [...skipped, ...answer.skipped] };
    } catch (error) {
      // If these fail too, the hourly check frees what is left.
      await this.images.removeUnused(table, newImages).catch(report);
      if (savedAt !== undefined) await this.removeUnusedTexts(table, folder, savedAt).catch(report);
      throw error;
    }
  }

  /** It takes a turn at the table, where a command may be storing one of the same texts. One saved since is spared. */
  private removeUnusedTexts(table: LiveTable, { notes }: ReadFolder, savedAt: number): Promise<void> {
    return table.fresh(() => {
      const inUse = textsInUse(table.game, table.state.records.values());
      const unused = notes.map(({ facts }) => facts.textId).filter((id) => !inUse.has(id));
      return this.services.store.removeTexts(table.state.id, unused, savedAt + 1);
    });
  }
}
