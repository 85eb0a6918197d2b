import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { LIMITS, refuse } from '@offcuff/rules';
import type { RateLimit } from '../rate-limits';
import type { Store, StoredImage } from '../store/store';
import type { Visit } from '../tables/front-desk';
import { SerialQueue } from '../tables/serial-queue';
import { encodePortrait } from './portrait';
import { imagesIn } from './references';

/** Every table's images: who may add one, and who may see one. */
export class Gallery {
  /** A decoded picture can take hundreds of megabytes, so there is only ever one. */
  private readonly encoding = new SerialQueue();

  constructor(
    private readonly store: Store,
    private readonly uploads: RateLimit,
  ) {}

  /** Call before reading any of an upload. */
  async admitUpload({ table, pass }: Visit): Promise<void> {
    const { seatId } = await table.fresh(() => table.requireActor(pass));
    this.uploads.spend(seatId);
  }

  async addPortrait({ table }: Visit, path: string): Promise<string> {
    const data = await this.encoding.run(async () => encodePortrait(await readFile(path)));
    return this.add(table.state.id, 'image/webp', data);
  }

  /** A secret image and a missing one get the same refusal. */
  async find({ table, pass }: Visit, imageId: string): Promise<StoredImage> {
    const { records } = await table.view(pass);
    const shown = records.some((record) => imagesIn(record).includes(imageId));
    const image = shown ? await this.store.findImage(table.state.id, imageId) : undefined;
    return image ?? refuse('There is no such image at this table.', 'not-found');
  }

  private async add(tableId: string, mediaType: string, data: Uint8Array): Promise<string> {
    const id = createHash('sha256').update(data).digest('hex');
    const { imageGigabytes } = LIMITS;
    if (!(await this.store.saveImage(tableId, { id, mediaType, data }, imageGigabytes * 1e9)))
      refuse(`A table can hold ${imageGigabytes} GB of images, and this one has no room for more.`, 'limit');
    return id;
  }
}
