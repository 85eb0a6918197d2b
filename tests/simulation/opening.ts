import { fairDice, hashOf, type Game } from '@offcuff/rules';
import { keysId, seatToken, spectatorToken, type StoredRecord } from '@offcuff/table';
import { RANDOM_CUSTOM } from '../../packages/rules/src/systems/custom/testing/random-custom';
import { randomGrim } from '../../packages/rules/src/systems/grim/testing/random-grim';
import { randomQuick } from '../../packages/rules/src/systems/quick-and-dirty/testing/random-quick';
import { randomGrin } from '../../packages/rules/src/systems/wicked-grin/testing/random-grin';
import { newDiceSecret } from '../../packages/table/src/core/dice';
import { PEOPLE } from '../../packages/table/src/testing/random-moves';
import type { RandomGame } from '../../packages/table/src/testing/random-play';
import type { TestTable } from '../../packages/table/src/testing/test-table';
import type { Person } from './browser';

export const TABLE = 'table1';
/** Other tables on the same servers. A batch takes three: one writing, and two that wait for it. */
export const NEXT_DOOR = ['table2', 'table3'];

export interface Opening {
  game: RandomGame<Game>;
  /** Shared by every seed, so play on a fork of it. */
  table: TestTable;
  people: Person[];
}

function open(game: RandomGame<Game>, old: boolean): Opening {
  const table = game.table(0).do('GM', 'scene.create', { title: 'Crypt' });
  const sceneId = table.all('scene')[0]?.id;
  table.do('GM', 'map.blank', { sceneId }).do('GM', 'scene.show', { sceneId });

  const tokenOf = (tableId: string, name: string) => seatToken(tableId, table.seat(name).id, 'key');
  const records = PEOPLE.flatMap((name): StoredRecord[] => {
    const seatId = table.seat(name).id;
    const tokens = [TABLE, ...NEXT_DOOR].map((tableId) => hashOf(tokenOf(tableId, name)));
    return [
      { id: keysId(seatId), type: 'keys', seatId, tokens, links: [] },
      newDiceSecret(seatId, { ...table.chance, fairDice }),
    ];
  });
  const changes = records.map((after) => ({
    id: after.id,
    before: table.state.records.get(after.id) ?? null,
    after,
  }));
  table.commit('seat.join', null, { changes, entries: [], parent: null });

  // More log than a snapshot holds, and nearly enough commits for the server to save its records.
  while (old && table.entries.size < 60) table.do('Ana', 'chat.say', { text: 'Long ago' });
  while (old && table.state.seq < 192) table.do('Ana', 'prompt.seen', { seq: 0 });

  const watching = table.all('invites').map((invites) => spectatorToken(TABLE, invites));
  const people = [
    ...PEOPLE.map((name) => ({ tableId: TABLE, name, token: tokenOf(TABLE, name) })),
    ...watching.map((token) => ({ tableId: TABLE, name: 'spectator', token })),
    ...NEXT_DOOR.map((tableId) => ({ tableId, name: 'GM', token: tokenOf(tableId, 'GM') })),
  ];
  return { game, table, people };
}

const CODED = [randomQuick, randomGrim, randomGrin] as unknown as RandomGame<Game>[];
const DEFINED = RANDOM_CUSTOM.map(({ random }) => random) as unknown as RandomGame<Game>[];
const [YOUNG, OLD] = [new Map<RandomGame<Game>, Opening>(), new Map<RandomGame<Game>, Opening>()];

function openingOf(game: RandomGame<Game>, old = false): Opening {
  const known = old ? OLD : YOUNG;
  const opening = known.get(game) ?? open(game, old);
  known.set(game, opening);
  return opening;
}

/** Seeds take the coded games and a defined one in turn, and the defined games take turns at that place. */
export function openingFor(seed: number): Opening {
  const turns = CODED.length + 1;
  const game = CODED[(seed % turns) - 1] ?? DEFINED[Math.floor(seed / turns) % DEFINED.length];
  return openingOf(game, seed % 7 === 0);
}

/** A young table of each game that a GM might define, the last of which uses the most. */
export function definedOpenings(): Opening[] {
  return DEFINED.map((game) => openingOf(game));
}

/** A young table of each system. */
export function systemOpenings(): Opening[] {
  return [...CODED, ...DEFINED.slice(-1)].map((game) => openingOf(game));
}
