import { LIMITS, attempt } from '@offcuff/rules';
import { addMap, recordsOf } from '@offcuff/table';
import { expect, test } from 'vitest';
import { actorOf } from '../../packages/table/src/core/table';
import {
  archivedEntry,
  isArchived,
  type Manifest,
} from '../../packages/table/src/features/archives/contents';
import { importRecords } from '../../packages/table/src/features/archives/import';
import { RecordReader, readEntry } from '../../packages/table/src/features/archives/reading';
import { Picker, sharedMoves } from '../../packages/table/src/testing/random-moves';
import type { TestTable } from '../../packages/table/src/testing/test-table';
import { commandExamples } from '../support/command-examples';
import { openingFor, systemOpenings } from './opening';
import { randomFrom } from './random';

type Path = string[];

const RUNS = Number(process.env.RANDOM_PLAY_RUNS ?? 4);
const GAMES = systemOpenings().map(
  (opening, index) => [opening.table.game.system.info.name, opening, index + 1] as const,
);

/** Each runs inwards from an edge, so the first value that a table accepts is as far as it goes. */
const LARGE = [
  1e15,
  1e9,
  1e9 - 1,
  1e6,
  999_999,
  1e5,
  99_999,
  1e4,
  9_999,
  4_000,
  1_000,
  999,
  200,
  100,
  99,
  50,
  30,
  20,
  12,
  10,
  9,
  6,
  5,
  4,
  3,
];
const SMALL = [...LARGE.map((value) => -value), -1, 0, 1e-9, 0.1, 0.5, 1];
const LONG = [50_000, 4_000, 500, 200].map((length) => 'ß'.repeat(length));

function edgesOf(value: unknown): unknown[][] {
  if (typeof value === 'number') return [LARGE, SMALL];
  if (typeof value === 'string') return [LONG, ['', ' ']];
  if (!Array.isArray(value)) return [];
  return [[500, 100, 50, 20].map((length) => Array<unknown>(length).fill(value[0])), [[]]];
}

function partsOf(value: unknown, path: Path = []): [Path, unknown][] {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return inner.flatMap(([key, part]): [Path, unknown][] => [
    [[...path, key], part],
    ...partsOf(part, [...path, key]),
  ]);
}

function replaced<Value>(whole: Value, [key, ...rest]: Path, part: unknown): Value {
  if (key === undefined) return part as Value;
  const copy = structuredClone(whole) as Record<string, unknown>;
  copy[key] = replaced(copy[key], rest, part);
  return copy as Value;
}

/** With ids of its own, since the table may be a fork already. */
function forked(table: TestTable): TestTable {
  const copy = table.fork();
  let made = 0;
  copy.chance.id = () => `edge${++made}x`;
  return copy;
}

/** Reads all the records as an import does, and the entries from `seq` on. */
function expectToImport(table: TestTable, seq: number, story: unknown): void {
  const gm = table.all('seat').find(({ role }) => role === 'gm');
  const manifest = { seatId: gm?.id, seq: table.state.seq } as Manifest;
  const { refusal } = attempt(() => {
    const reader = new RecordReader(table.game, manifest);
    for (const record of table.state.records.values())
      if (isArchived(table.game, record, manifest.seatId, recordsOf(table.state))) reader.add(record);
    importRecords('copy', table.game, manifest, reader.finish(), table.fork().context());
    for (const entry of table.entries.values())
      if (entry.seq >= seq) readEntry(table.game, archivedEntry(entry));
  });
  if (refusal)
    throw new Error(
      `${refusal.message} After ${JSON.stringify(story).replace(/ß{9,}/g, 'ß…').slice(0, 400)}`,
    );
}

test.each(GAMES)(
  '%s: each command, with each field at its edges, twice, leaves a table that imports',
  (_, opening) => {
    let accepted = 0;
    const gmOnly = (type: string): boolean => opening.table.game.commands.get(type)?.who === 'gm';
    for (const { table: before, move } of commandExamples(opening, gmOnly).values()) {
      const [who, type, fields = {}] = move;
      for (const [path, value] of partsOf(fields)) {
        for (const edges of edgesOf(value)) {
          const table = forked(before);
          const sent = edges
            .map((edge) => replaced(fields, path, edge))
            .find((one) => !table.try(who, type, one));
          if (!sent) continue;
          accepted++;
          if (table.all('seat').some(({ name }) => name === who)) table.try(who, type, sent);
          expectToImport(table, before.state.seq, [type, path, sent]);
        }
      }
    }
    expect(accepted).toBeGreaterThan(100);
  },
);

/** The GM takes about half of a sheet's numbers to an edge, and now and then fills a list. */
function pushToEdges(pick: Picker, characterId: string, node: unknown, path: Path): void {
  const tryAs = (type: string, fields: object): boolean =>
    !pick.table.try('GM', type, { characterId, path, ...fields });
  if (typeof node === 'number') {
    if (pick.chance(50)) (pick.chance(70) ? LARGE : SMALL).some((value) => tryAs('character.set', { value }));
  } else if (Array.isArray(node)) {
    const items = node as { id?: string }[];
    for (const item of items) if (item.id) pushToEdges(pick, characterId, item, [...path, item.id]);
    const item = items[0] ?? { name: 'Rope' };
    if (pick.chance(20))
      for (let count = 0; count <= LIMITS.listItems && tryAs('character.add', { item });) count++;
  } else if (typeof node === 'object' && node !== null) {
    for (const [key, part] of Object.entries(node)) pushToEdges(pick, characterId, part, [...path, key]);
  }
}

test.each(GAMES)(
  '%s: so does random play with sheets and commands at their edges',
  (_, { game, table: opened }, seed) => {
    const deck = [...sharedMoves(game), ...game.moves].flatMap(([weight, move]) =>
      Array<typeof move>(weight).fill(move),
    );
    let accepted = 0;
    for (let run = 0; run < RUNS; run++) {
      const table = forked(opened);
      const pick = new Picker(table, randomFrom(seed, run));
      for (const sheet of pick.characters()) pushToEdges(pick, sheet.id, sheet, []);
      for (let step = 0; step < 150; step++) {
        const [who, type, fields = {}] = (pick.one(deck) ?? expect.unreachable())(pick);
        const [path = [], value] = pick.one(partsOf(fields)) ?? [];
        const edges = pick.chance(30) ? (pick.one(edgesOf(value)) ?? []) : [];
        const sent = [...edges.map((edge) => replaced(fields, path, edge)), fields].find(
          (one) => !table.try(who, type, one),
        );
        if (!sent) continue;
        accepted++;
        expectToImport(table, table.state.seq, [run, step, type, sent]);
      }
    }
    expect(accepted).toBeGreaterThan(RUNS * 30);
  },
);

test('so does any run of pictures under any grid, fog and drawings', () => {
  for (let run = 0; run < RUNS * 5; run++) {
    const table = openingFor(1).table.fork();
    const pick = new Picker(table, randomFrom(run));
    const sceneId = table.all('scene')[0]?.id;
    const at = () => ({ x: pick.one([-1e6, 0, 5, 1e6]), y: pick.one([-1e6, 0, 5, 1e6]) });
    const length = () => pick.one([0.1, 1, 1e6]);
    const side = () => pick.one([1, 400, 9_000, 30_000]) ?? 1;
    table
      .do('GM', 'map.setGrid', { sceneId, grid: { ...at(), size: pick.one([8, 70, 4_000]) } })
      .do('GM', 'token.mark', { sceneId, label: 'Pit', ...at() })
      .do('GM', 'drawing.add', { sceneId, mark: { kind: 'pen', points: [at()], color: 0, weight: length() } })
      .do('GM', 'fog.paint', {
        sceneId,
        covers: pick.chance(50),
        area: { kind: 'brush', points: [at()], radius: length() },
      })
      .do('GM', 'fog.paint', {
        sceneId,
        covers: true,
        area: { kind: 'polygon', points: [at(), at(), at()] },
      });
    for (let step = 0; step < 5; step++) {
      const grid = { kind: 'square' as const, size: 70, x: 0, y: 0, drawn: pick.chance(80) };
      const map = { width: side(), height: side(), grid, tiling: null };
      const picture = { sceneId, title: '', map, scenery: undefined };
      table.commit(
        'map.add',
        null,
        addMap(table.state, table.game, actorOf(table.seat('GM')), picture, table.context()).decision,
      );
      expectToImport(table, table.state.seq, [run, step, map]);
    }
  }
});
