import { distance, type Box, type Mask, type Point, type Size, type Tiling } from '@offcuff/table';
import { levelFor, overlap, squaresOver, type Square } from './tiles';

/** About 200 MB, which a phone can hold. */
const KEPT_PIXELS = 48 * 2 ** 20;
/** A browser opens six connections to a host, and something else may need one. */
const AT_ONCE = 5;
const GATHER = 100;
const RETRY = { first: 250, longest: 4_000 };

/** `etag` says what the server left in. */
export type FetchSquare = (square: Square) => Promise<{ blob: Blob; etag: string } | undefined>;

interface HeldSquare {
  square: Square;
  bitmap: ImageBitmap;
  etag: string;
}

function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The server may be a step ahead of this browser or behind it, and so send something other than what was wanted. */
function isWanted({ source }: Square, etag: string): boolean {
  // Behind a proxy that drops the etag there is no telling, and asking again would never end.
  return etag === '' || etag.includes('key' in source ? source.key : `"${source.imageId}"`);
}

/** One viewer's copy of one map's picture. It fetches the squares in view, nearest first, and lets go of those long out of it. */
export class Picture {
  /** The least recently drawn come first. */
  private readonly held = new Map<string, HeldSquare>();
  private readonly fetching = new Set<string>();
  /** Squares that did not come as wanted, and how long they were last left alone. */
  private readonly failed = new Map<string, { key: string; pause: number; waiting: boolean }>();
  /** Tiles that came blanked though all of them is shown, as one does that has an unseen twin. */
  private readonly blanked = new Set<string>();
  private wanted: Square[] = [];
  private gathering: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    readonly tiling: Tiling,
    private readonly fetch: FetchSquare,
    private readonly onarrival: () => void,
  ) {}

  /** What to draw over a box, from the bottom up. Until a square has come, whatever is held of its place stands in. */
  over(map: Size, box: Box, density: number, shown: Mask | undefined): HeldSquare[] {
    const at = (sharpness: number): Square[] =>
      squaresOver(map, this.tiling, levelFor(map, this.tiling, sharpness), box, shown, (id) =>
        this.blanked.has(id),
      );
    const away = (square: Square): number => distance(centreOf(square), centreOf(box));
    const sharp = at(density);
    const missing = sharp.filter(({ id }) => !this.held.has(id));
    // The smallest size is a quick first look, but is worth blanking only when much is missing.
    const rough = at(0).filter(({ source }) => 'imageId' in source || missing.length > 2 * AT_ONCE);
    const nearestFirst = (squares: Square[]): Square[] =>
      squares.toSorted((one, other) => away(one) - away(other));
    this.wanted = [...nearestFirst(rough), ...nearestFirst(sharp)];
    this.fetchMore();

    const arrived = sharp.flatMap(({ id }) => this.held.get(id) ?? []);
    const standIns = [...this.held.values()]
      .filter((one) => !arrived.includes(one) && missing.some((square) => overlap(square, one.square)))
      .sort((one, other) => other.square.level - one.square.level);
    const drawn = [...standIns, ...arrived];
    for (const one of drawn) if (this.held.delete(one.square.id)) this.held.set(one.square.id, one);
    return drawn;
  }

  close(): void {
    this.closed = true;
    for (const { bitmap } of this.held.values()) bitmap.close();
    this.held.clear();
  }

  private fetchMore(): void {
    for (const square of this.wanted) {
      if (this.closed || this.fetching.size >= AT_ONCE) return;
      const [held, failed] = [this.held.get(square.id), this.failed.get(square.id)];
      const waits = failed?.waiting && failed.key === JSON.stringify(square.source);
      if (!(held && isWanted(square, held.etag)) && !waits && !this.fetching.has(square.id))
        void this.load(square);
    }
  }

  private async load(square: Square): Promise<void> {
    const { id, source } = square;
    this.fetching.add(id);
    const answer = await this.fetch(square);
    const bitmap = answer && (await createImageBitmap(answer.blob).catch(() => undefined));
    this.fetching.delete(id);
    if (this.closed) return bitmap?.close();

    if (bitmap) this.keep({ square, bitmap, etag: answer.etag });
    if (bitmap && isWanted(square, answer.etag)) this.failed.delete(id);
    else {
      if (answer && 'imageId' in source) this.blanked.add(source.imageId);
      this.retryLater(square);
    }
    this.fetchMore();
    if (bitmap) this.announce();
  }

  /** Painting after every piece would hold up the pieces that are still to come. */
  private announce(): void {
    const now = (): void => {
      clearTimeout(this.gathering);
      this.gathering = undefined;
      this.onarrival();
    };
    if (this.fetching.size === 0) now();
    else this.gathering ??= setTimeout(now, GATHER);
  }

  private retryLater({ id, source }: Square): void {
    const [key, last] = [JSON.stringify(source), this.failed.get(id)];
    const pause = last?.key === key ? Math.min(2 * last.pause, RETRY.longest) : RETRY.first;
    const failure = { key, pause, waiting: true };
    this.failed.set(id, failure);
    setTimeout(() => {
      failure.waiting = false;
      this.fetchMore();
    }, pause);
  }

  private keep(arrival: HeldSquare): void {
    const { id } = arrival.square;
    this.held.get(id)?.bitmap.close();
    this.held.delete(id);
    this.held.set(id, arrival);
    const wanted = new Set(this.wanted.map((square) => square.id));
    let pixels = 0;
    for (const { square, bitmap } of [...this.held.values()].reverse()) {
      pixels += bitmap.width * bitmap.height;
      if (pixels > KEPT_PIXELS && !wanted.has(square.id) && this.held.delete(square.id)) bitmap.close();
    }
  }
}
