import { isDeepStrictEqual } from 'node:util';
import { profileSchema, type Game, type SideName } from '@offcuff/rules';
import { dequal } from 'dequal';
import fc from 'fast-check';
import { expect } from 'vitest';
import { tidy } from '../core/decide';
import { formsFor } from '../core/log';
import { actorOf } from '../core/table';
import { withVersions } from '../core/upgrades';
import { View } from '../core/view';
import { PEOPLE, Picker, sharedMoves, type GameMoves, type Move } from './random-moves';
import { SecretWatch } from './secret-watch';
import type { TestTable } from './test-table';
import { UndoTrail } from './undo-trail';

export interface RandomGame<G extends Game> extends GameMoves<G> {
  /** A table with seeded dice, and someone to play. */
  table(seed: number): TestTable<G>;
  /** What someone would type to make a roll again, where that is not just a side's `faces`. */
  typedFaces?(roll: G['roll'], side: SideName): number[];
  /** The game's own invariants, checked after every accepted command. */
  check(after: TestTable<G>, before: TestTable<G>, move: Move): void;
}

/** How much a run did, so that a test can tell that it did something. */
export interface Work {
  /** By command type, and for answers also by `answer <prompt kind>`. */
  accepted: Record<string, number>;
  refused: number;
  undone: number;
}

function expectSame(actual: unknown, expected: unknown, what: string): void {
  // Much quicker than `expect`, which is wanted only for its account of a difference.
  if (dequal(actual, expected)) return;
  // Both of those take a field called `constructor` for a class.
  if (!isDeepStrictEqual(actual, expected)) expect(actual, what).toStrictEqual(expected);
}

function keyed(records: { id: string }[]): unknown {
  return Object.fromEntries(records.map((record) => [record.id, record]));
}

function checkSchemas(table: TestTable, changedIds: string[]): void {
  const { characters, board } = table.game.system;
  for (const character of table.all('character').filter(({ id }) => changedIds.includes(id)))
    expectSame(
      withVersions(table.game, { ...profileSchema.parse(character), ...characters.sheet.parse(character) }),
      character,
      'a sheet',
    );
  expectSame(board.schema.parse(table.board), table.board, 'the board');
}

function checkNothingIsStuck(table: TestTable, changedIds: string[]): void {
  for (const { id } of table.prompts()) {
    table.fork().do('GM', 'prompt.answer', { promptId: id });
    if (changedIds.includes(id)) table.fork().do('GM', 'prompt.cancel', { promptId: id });
  }

  const copy = table.fork();
  const play = copy.game.play(copy.state, actorOf(copy.seat('GM')), copy.context());
  tidy(play);
  expectSame(play.decision(), { changes: [], entries: [], parent: null }, 'tidying again');
}

/** Seeded moves for a table, each chosen for how it then stands. */
export function dealer<G extends Game>(
  game: RandomGame<G>,
  table: TestTable<G>,
  seed: number,
  steps: number,
): { pick: Picker<G>; nextMove: () => Move } {
  const rolls = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: steps * 40 });
  let drawn = 0;
  const pick = new Picker(
    table,
    (low, high) => low + ((rolls[drawn++ % rolls.length] ?? 0) % (high - low + 1)),
  );
  const deck = [...sharedMoves(game), ...game.moves].flatMap(([weight, move]) =>
    Array.from({ length: weight }, () => move),
  );
  return { pick, nextMove: () => (pick.one(deck) ?? expect.unreachable())(pick) };
}

function playOnce<G extends Game>(game: RandomGame<G>, seed: number, steps: number, work: Work): void {
  const table = game.table(seed);
  const { nextMove } = dealer(game, table, seed, steps);
  const views = [...PEOPLE, 'spectator'].map((who) => ({
    who,
    view: new View(table.state, table.game, table.viewer(who)),
  }));
  const [secrets, trail, played] = [new SecretWatch(), new UndoTrail(), [] as string[]];
  secrets.follow(table);

  function step(move: Move): void {
    const [who, type, fields] = move;
    const before = table.fork();
    const refusal = table.try(...move);
    played.push(`${table.state.seq} ${JSON.stringify(move)} ${refusal?.message ?? ''}`);
    if (refusal) {
      work.refused++;
      expectSame([table.state.records, table.entries], [before.state.records, before.entries], 'a refusal');
      if (who !== 'GM') secrets.checkTold(refusal);
      return;
    }
    const answered =
      type === 'prompt.answer' ? before.prompts().filter(({ id }) => id === fields?.promptId) : [];
    for (const key of [type, ...answered.map(({ kind }) => `answer ${kind}`)])
      work.accepted[key] = (work.accepted[key] ?? 0) + 1;

    const changedIds = table.commits.at(-1)?.body.changes.map(({ id }) => id) ?? [];
    const written = [...table.entries.values()].filter(
      (entry) => entry !== before.entries.get(entry.full.id),
    );
    checkSchemas(table, changedIds);
    secrets.follow(table);
    for (const { who: reader, view } of views) {
      view.advance(changedIds);
      expectSame(keyed(view.records()), keyed(table.view(reader)), `${reader}’s view`);
      if (reader === 'GM') continue;
      secrets.checkView(view.records());
      secrets.checkTold(formsFor(written, view.viewer, table.state));
    }
    if (changedIds.length > 0) checkNothingIsStuck(table, changedIds);
    game.check(table, before, move);
    trail.follow(before, table);
  }

  try {
    for (let count = 0; count < steps; count++) step(nextMove());
    trail.unwind(table);
  } catch (error) {
    if (error instanceof Error) error.message += `\nThe last moves:\n${played.slice(-8).join('\n')}`;
    throw error;
  }
  work.undone += trail.unwound;
}

/**
 * Plays random commands, legal and not, as all three people, and checks after each what must hold in every game.
 * RANDOM_PLAY_RUNS and RANDOM_PLAY_SEED ask for more games, or for other ones.
 */
export function playAtRandom<G extends Game>(
  game: RandomGame<G>,
  { runs = 16, steps = 200, seedOffset = 0 } = {},
): Work {
  const work: Work = { accepted: {}, refused: 0, undone: 0 };
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => playOnce(game, seed, steps, work)),
    {
      seed: Number(process.env.RANDOM_PLAY_SEED ?? 1) + seedOffset,
      numRuns: Number(process.env.RANDOM_PLAY_RUNS ?? runs),
      // A smaller seed is not a simpler game.
      endOnFailure: true,
    },
  );
  return work;
}
