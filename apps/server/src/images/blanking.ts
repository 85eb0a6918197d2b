import { availableParallelism } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { clamp, refuse } from '@offcuff/rules';
import { PIECE_SIDE, type Size } from '@offcuff/table';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Meter } from '../metrics';
import type { Store } from '../store/store';
import { loadSharp } from './decode';
import type { ShownPart } from './shown-parts';

/** One core is left to the tables, and half of libuv's four threads to files, hashes and compression. */
const AT_ONCE = clamp(availableParallelism() - 1, 1, 2);
const MOST_WAITING_AT_A_TABLE = 1_000;

const CHANNELS = 4;
const PIECE_BYTES = PIECE_SIDE ** 2 * CHANNELS;
/** It is opaque, since a transparent pixel can keep its colour, and the outline of a picture is part of it. */
const BLACK = Uint8Array.of(0, 0, 0, 255);

/** What has not been asked for in ten minutes is dropped. Being dropped does not stop what is still being made. */
const KEEPING = { ttl: 600_000, ttlAutopurge: true, updateAgeOnGet: true, ignoreFetchAbort: true };

interface Pixels extends Size {
  data: Buffer;
}

export const NO_IMAGE = 'There is no such image at this table.';

/** Copies the shown pixels onto black, so that the encoder never has the others. */
function copyShown(onto: Pixels, tile: Pixels, source: ShownPart['sources'][number]): void {
  // An archive's tile may not be the size that its map says, and then nobody knows which of its pixels were seen.
  if (tile.width !== source.width || tile.height !== source.height) return;
  const [left, right] = [Math.max(0, source.x), Math.min(onto.width, source.x + tile.width)];
  for (let y = Math.max(0, source.y); y < Math.min(onto.height, source.y + tile.height); y++) {
    const row = source.rows[y] ?? [];
    const tileRow = (y - source.y) * tile.width - source.x;
    for (let index = 0; index < row.length; index += 2) {
      const [start, end] = [Math.max(left, row[index] ?? 0), Math.min(right, row[index + 1] ?? 0)];
      if (start < end)
        tile.data.copy(
          onto.data,
          (y * onto.width + start) * CHANNELS,
          (tileRow + start) * CHANNELS,
          (tileRow + end) * CHANNELS,
        );
    }
  }
}

/** Makes pictures of what a viewer has seen of a map. Everyone who asks for the same one shares the work. */
export class Blanking {
  private readonly threads = pLimit(AT_ONCE);
  /** A table waits in its own line first, so that tables take turns at the threads. */
  private readonly lines = new Map<string, LimitFunction>();
  /** Pieces are drawn in these in turn. A new one for each would soon bring on a long garbage collection. */
  private readonly spareBuffers: Buffer[] = [];

  private readonly decoded = new LRUCache<string, Pixels, { tableId: string; imageId: string }>({
    ...KEEPING,
    maxSize: 64 * 2 ** 20,
    sizeCalculation: ({ data }): number => data.length,
    fetchMethod: (_key, _stale, { context }): Promise<Pixels> =>
      this.decode(context.tableId, context.imageId),
  });

  private readonly encoded = new LRUCache<string, Buffer, { tableId: string; part: ShownPart }>({
    ...KEEPING,
    maxSize: 32 * 2 ** 20,
    // A black picture is a few bytes, far less than its entry.
    sizeCalculation: ({ length }): number => length + 1_024,
    fetchMethod: (_key, _stale, { context: { tableId, part } }): Promise<Buffer> =>
      this.inTurn(tableId, () => this.encode(tableId, part)),
  });

  constructor(
    private readonly store: Store,
    private readonly meter: Meter,
  ) {}

  /** A WebP. The caller has checked that the table is there, and that the part is the viewer's to see. */
  pictureOf(tableId: string, part: ShownPart): Promise<Buffer> {
    const key = part.sources.length === 0 ? `${part.width} ${part.height}` : `${tableId} ${part.tag}`;
    return this.encoded.forceFetch(key, { context: { tableId, part } });
  }

  private async inTurn(tableId: string, job: () => Promise<Buffer>): Promise<Buffer> {
    const line = this.lines.get(tableId) ?? pLimit(AT_ONCE);
    if (line.pendingCount >= MOST_WAITING_AT_A_TABLE)
      refuse('Too much of this table’s map is being asked for at once. Try again.', 'unavailable');
    this.lines.set(tableId, line);
    return line(async () => {
      try {
        return await this.threads(job);
      } finally {
        if (line.activeCount + line.pendingCount <= 1) this.lines.delete(tableId);
      }
    });
  }

  private async decode(tableId: string, imageId: string): Promise<Pixels> {
    const image = await this.store.findAsset(tableId, imageId);
    if (image?.mediaType !== 'image/webp') return refuse(NO_IMAGE, 'not-found');
    const sharp = await loadSharp();
    const { data, info } = await sharp(await buffer(image.chunks))
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return { data, width: info.width, height: info.height };
  }

  private async encode(tableId: string, { width, height, sources }: ShownPart): Promise<Buffer> {
    const bytes = width * height * CHANNELS;
    const spare = bytes === PIECE_BYTES ? this.spareBuffers.pop() : undefined;
    const pixels = { width, height, data: spare?.fill(BLACK) ?? Buffer.alloc(bytes, BLACK) };
    for (const source of sources) {
      const { imageId } = source;
      const tile = await this.decoded.forceFetch(`${tableId} ${imageId}`, { context: { tableId, imageId } });
      copyShown(pixels, tile, source);
    }
    const sharp = await loadSharp();
    const picture = await sharp(pixels.data, { raw: { width, height, channels: CHANNELS } })
      // A piece is soon replaced, so time matters more than size.
      .webp({ quality: 90, effort: 0 })
      .toBuffer();
    if (bytes === PIECE_BYTES) this.spareBuffers.push(pixels.data);
    this.meter.blanked();
    return picture;
  }
}
