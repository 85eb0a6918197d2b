import { segmentsOf, type Point, type SeenOf, type Segment } from '@offcuff/table';
import sharp from 'sharp';
import { seatTable, type Guest } from '../../tests/support/guest';
import type { Table } from '../campaign/tables';

export const SIZE = { width: 6_000, height: 4_000 };
export const CELL = 100;
/** Ten rooms by eight, each six cells by five. */
export const ROOM = { across: 10, down: 8, width: 6 * CELL, height: 5 * CELL };
const LIGHTS = 20;
const PARTY = 6;
const FOES = 50;

export interface Plan {
  /** Between the rooms. One leads to the next by a doorway going down, and by a door going across. */
  partitions: Segment[];
  pillars: Segment[];
  doors: Segment[];
}

/** The middle of a cell of a room. */
export function cellIn(room: number, column: number, row: number): Point {
  return {
    x: (room % ROOM.across) * ROOM.width + (column + 0.5) * CELL,
    y: Math.floor(room / ROOM.across) * ROOM.height + (row + 0.5) * CELL,
  };
}

/** Pillars on the grid's corners make up the number of segments: 5 in each room at 2,000, and 20 rounder ones at 20,000. */
export function planOf(segments: number): Plan {
  const rooms = ROOM.across * ROOM.down;
  const plan: Plan = { partitions: [], pillars: [], doors: [] };
  for (let room = 0; room < rooms; room++) {
    const at = (column: number, row: number): Point => cellIn(room, column - 0.5, row - 0.5);
    const gap = 1 + ((room * 7) % 4);
    if (room >= ROOM.across)
      plan.partitions.push({ from: at(0, 0), to: at(gap, 0) }, { from: at(gap + 1, 0), to: at(6, 0) });
    if (room % ROOM.across === 0) continue;
    plan.partitions.push({ from: at(0, 0), to: at(0, 2) }, { from: at(0, 3), to: at(0, 5) });
    plan.doors.push({ from: at(0, 2), to: at(0, 3) });
  }
  const left = segments - plan.partitions.length;
  const pillars = rooms * Math.min(20, Math.floor(left / rooms / 4));
  for (let pillar = 0; pillar < pillars; pillar++) {
    const corner = (Math.floor(pillar / rooms) * 7 + (pillar % rooms)) % 20;
    const { x, y } = cellIn(pillar % rooms, (corner % 5) + 0.5, Math.floor(corner / 5) + 0.5);
    const sides = Math.floor((left + pillar) / pillars);
    const outline = Array.from({ length: sides + 1 }, (_, side) => {
      const angle = pillar + (2 * Math.PI * (side % sides)) / sides;
      return { x: x + 15 * Math.cos(angle), y: y + 15 * Math.sin(angle) };
    });
    plan.pillars.push(...segmentsOf(outline));
  }
  return plan;
}

/** Coarse noise, so that it is as costly to encode as a painted map. */
export async function picture(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 140, sigma: 30 } as const;
  const create = {
    width: SIZE.width / 8,
    height: SIZE.height / 8,
    channels: 3,
    background: 'grey',
    noise,
  } as const;
  return sharp(await sharp({ create }).png().toBuffer())
    .resize(SIZE.width)
    .jpeg()
    .toBuffer();
}

async function upload(gm: Guest, { partitions, pillars, doors }: Plan, image: Buffer): Promise<string> {
  const inCells = ({ x, y }: Point): Point => ({ x: x / CELL, y: y / CELL });
  const ends = ({ from, to }: Segment): Point[] => [inCells(from), inCells(to)];
  const file = JSON.stringify({
    format: 0.3,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: inCells({ x: SIZE.width, y: SIZE.height }),
      pixels_per_grid: CELL,
    },
    line_of_sight: [...partitions, ...pillars].map(ends),
    portals: doors.map((door) => ({ position: inCells(door.from), bounds: ends(door), closed: true })),
    lights: Array.from({ length: LIGHTS }, (_, light) => ({
      position: inCells(cellIn(light * 4 + 1, 2, 1)),
      range: 6,
      intensity: 1,
      color: 'ffffffff',
    })),
    image: image.toString('base64'),
  });
  const body = new FormData();
  body.append('file', new Blob([file]), 'dungeon.uvtt');
  const response = await fetch(new URL(`api/tables/${gm.tableId}/maps`, gm.url), {
    method: 'POST',
    headers: { authorization: `Bearer ${gm.token}` },
    body,
  });
  if (!response.ok) throw new Error(await response.text());
  return ((await response.json()) as { sceneId: string }).sceneId;
}

export async function recordsOf<Type extends 'character' | 'token' | 'door'>(
  guest: Guest,
  type: Type,
): Promise<SeenOf<Type>[]> {
  return (await guest.view()).records.filter((record): record is SeenOf<Type> => record.type === type);
}

export interface Dungeon extends Table {
  sceneId: string;
  /** The party's tokens. The first is Ana's, and carries a torch. */
  party: string[];
  doors: SeenOf<'door'>[];
}

/** A table that is showing the map, with sight off. */
export async function dungeon(url: string, plan: Plan, image: Buffer): Promise<Dungeon> {
  const table = await seatTable(url);
  const { gm, ana, ben } = table;
  const sceneId = await upload(gm, plan, image);
  for (let made = 0; made < PARTY; made++)
    await (made === 0 ? ana : made === 1 ? ben : gm).do({
      type: 'wicked-grin.character.import',
      text: `Hero ${made}: Thief (4), Cook (3), Poet (2), Spy (1)`,
    });
  const heroes = (await recordsOf(gm, 'character')).map(({ id }, at) => ({
    characterId: id,
    ...cellIn(0, at, 1),
  }));
  await gm.do({ type: 'token.placeGroup', sceneId, places: heroes });
  const tokens = await recordsOf(gm, 'token');
  const party = heroes.flatMap(
    (hero) => tokens.find(({ characterId }) => characterId === hero.characterId)?.id ?? [],
  );
  await gm.do({ type: 'token.setLight', tokenIds: party.slice(0, 1), light: 6 });

  await gm.do({ type: 'scene.show', sceneId });
  const traits = [{ name: 'Sneak', rating: 3 }];
  await gm.do({ type: 'foe.create', name: 'Goblin', plan: { traits }, to: 'bestiary' });
  const characterId = (await recordsOf(gm, 'character')).find(({ status }) => status === 'shelved')?.id;
  const places = Array.from({ length: FOES }, (_, foe) => ({
    characterId,
    ...cellIn(Math.floor(foe * 1.6), foe % 6, 3 + (foe % 2)),
  }));
  await gm.do({ type: 'token.placeGroup', sceneId, places });
  return { ...table, sceneId, party, doors: await recordsOf(gm, 'door') };
}

export function stepTo({ party }: Dungeon, firstRoom: number, column: number): Record<string, unknown> {
  return { type: 'token.move', moves: [{ tokenId: party[0], ...cellIn(firstRoom, column, 2) }] };
}

/** Stands the party at the left end of a row of rooms that it has not seen, and returns the row's doors in order. */
export async function startAt(
  table: Dungeon,
  firstRoom: number,
  state: 'open' | 'closed',
): Promise<string[]> {
  const { gm, sceneId, party } = table;
  const doors = table.doors
    .filter(({ from }) => Math.floor(from.y / ROOM.height) === firstRoom / ROOM.across)
    .sort((one, other) => one.from.x - other.from.x);
  for (const { id } of doors) await gm.do({ type: 'door.set', doorId: id, state });
  const moves = party.map((tokenId, at) => ({ tokenId, ...cellIn(firstRoom, at, at === 0 ? 2 : 1) }));
  await gm.do({ type: 'token.move', moves });
  await gm.do({ type: 'map.forget', sceneId });
  return doors.map(({ id }) => id);
}
