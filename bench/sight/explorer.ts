import { Api, type TableClient } from '@offcuff/client';
import { PIECE_SIDE, cutoutOf, shownOf } from '@offcuff/table';
import type { Guest } from '../../tests/support/guest';

export interface Place {
  column: number;
  row: number;
}

/** A player's client that keeps the whole map's full-size pieces up to date, which is more than any screen holds. */
export class Explorer {
  private readonly keys = new Map<string, string>();

  constructor(
    readonly client: TableClient,
    private readonly guest: Guest,
    private readonly sceneId: string,
  ) {}

  /** The pieces of which more or less is seen than when this was last called. */
  changed(): Place[] {
    const records = this.client.replica?.records;
    const map = records?.ofType('map').find((one) => one.type === 'map');
    const explored = records?.ofType('explored').find((one) => one.type === 'explored');
    const shown = map && shownOf(map, undefined, explored?.ground);
    if (!shown) return [];
    const places: Place[] = [];
    for (let row = 0; row * PIECE_SIDE < map.height; row++)
      for (let column = 0; column * PIECE_SIDE < map.width; column++) {
        const [x, y] = [column * PIECE_SIDE, row * PIECE_SIDE];
        const size = {
          width: Math.min(PIECE_SIDE, map.width - x),
          height: Math.min(PIECE_SIDE, map.height - y),
        };
        const { coverage, key } = cutoutOf(shown, map, { x, y, ...size });
        if (coverage !== 'none' && this.keys.get(`${x} ${y}`) !== key) places.push({ column, row });
        this.keys.set(`${x} ${y}`, key);
      }
    return places;
  }

  async fetch(place: Place, guest = this.guest): Promise<Blob> {
    const { sceneId } = this;
    const { value, refusal } = await new Api(guest.url).mapPiece(guest, { sceneId, level: 0, ...place });
    if (refusal) throw new Error(refusal.message);
    return value.blob;
  }

  /** Returns how many pieces it fetched. */
  async catchUp(): Promise<number> {
    return (await Promise.all(this.changed().map((place) => this.fetch(place)))).length;
  }
}
