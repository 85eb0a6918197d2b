import { fairDice, rollMany, type Game, type Roll, type Side, type SideName } from '@offcuff/rules';
import fc from 'fast-check';
import { expect } from 'vitest';
import type { StoredRecord } from '../core/record';
import { namesIn } from '../core/undo/compare';
import { familyOf } from '../core/undo/timeline';
import { characterRecord } from '../features/characters/record';
import { doorRecord } from '../features/maps/sight/walls';
import type { Move, Picker } from './random-moves';
import { dealer, type RandomGame } from './random-play';
import type { TestTable } from './test-table';

type Fields = Record<string, unknown>;

/** A roll's choice as it should have been, and the correction that says so. */
export type Mend<G extends Game> = (
  pick: Picker<G>,
  choice: G['choice'],
  side: Side,
) => { choice: G['choice']; own: Fields } | undefined;

export interface TwinWork {
  undone: number;
  corrected: number;
  /** Of both kinds: accepted with later play left standing, and refused at first. */
  underLaterPlay: number;
  refused: number;
}

/** The moves that stand, by the commit that each made. */
type Moves = Map<number, Move>;

/** Revisions are made apart. Talk is never undone or in the way, even when it is in a character's name. */
const LEFT_OUT = ['entry.undo', 'roll.correct', 'entry.reveal', 'chat.say', 'dice.roll'];

/** Gives the next commit dice and ids that depend only on its place, and so are the same at both tables. */
function seedChance(table: TestTable, seed: number, seq: number): void {
  let count = 0;
  table.chance.id = () => `move${seq}x${++count}`;
  table.chance.dice = fairDice(String(seed), String(seq));
}

/** The kind of prompt that each answer was first given to. */
const answered = new WeakMap<Move, string | undefined>();

/**
 * A corrected roll keeps its prompts' ids. The twin numbers its ids in the order drawn, and may draw more or fewer
 * for the right roll, so there an answer goes to that commit's prompt of the same kind.
 */
function aimed(table: TestTable, move: Move): Move {
  const [who, type, fields] = move;
  const id = fields?.promptId;
  if (typeof id !== 'string') return move;
  const prompts = table.all('prompt');
  if (!answered.has(move)) answered.set(move, prompts.find((one) => one.id === id)?.kind);
  const commitOf = (one: string): string => one.replace(/x\d+$/, '');
  const [alike, another] = prompts.filter(
    (one) => one.kind === answered.get(move) && commitOf(one.id) === commitOf(id),
  );
  return alike && !another ? [who, type, { ...fields, promptId: alike.id }] : move;
}

/** Returns what it logged, or that it was refused. */
function play(table: TestTable, seed: number, move: Move): string {
  const seq = table.state.seq + 1;
  const before = new Map(table.entries);
  seedChance(table, seed, seq);
  if (table.try(...aimed(table, move))) return 'refused';
  const written = [...table.entries.values()].filter((entry) => entry !== before.get(entry.full.id));
  return written.map(({ full }) => full.text).join(' ');
}

/** A new table at which only these moves are made, with nothing done in place of the others. */
function twinOf(game: RandomGame<Game>, seed: number, moves: Moves): [TestTable, Map<number, string>] {
  const twin = game.table(seed);
  const said = new Map<number, string>();
  for (const [seq, move] of moves) {
    while (twin.state.seq < seq - 1) twin.commit('nothing', null, { changes: [], entries: [], parent: null });
    said.set(seq, play(twin, seed, move));
  }
  return [twin, said];
}

/** A map's edits are not played again, so what came of who was there to see them stays as it was. */
function withoutWitnesses(record: StoredRecord): object {
  if (doorRecord.is(record)) return { ...record, prepared: undefined };
  if (!characterRecord.is(record)) return record;
  const { unseen, met, ...character } = record;
  expect(character.hidden || !unseen, 'a foe that is both unseen and listed').toBe(true);
  return { ...character, hidden: unseen?.hidden ?? character.hidden };
}

function records({ state }: TestTable, exact = false): string[] {
  // Pages are outside undo, so a recap stays as it was written. Nor is anything unseen.
  const kept = [...state.records.values()]
    .filter(({ type }) => !['dice', 'page', 'explored', 'sighting'].includes(type))
    .map((record) => (exact ? record : withoutWitnesses(record)));
  return kept.map((record) => JSON.stringify(record, (_key, value: unknown) => sortKeys(value))).sort();
}

function sortKeys(value: unknown): unknown {
  const isFields = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isFields ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value;
}

/** Edits join into lines by what lies between them, and a corrected card shows what was struck out of it. */
function lines(table: TestTable, corrected: Set<string>, renamed: string[]): string[] {
  return table
    .log()
    .filter(({ struck, kind, id }) => !struck && kind !== 'edit' && !corrected.has(id))
    .map(({ text }) => renamed.reduce((rest, name) => rest.replaceAll(name, ''), text))
    .filter((text) => !text.includes('GM corrected'));
}

/** A line keeps the name that it was written with, even once the change of name is undone. */
function changedNames({ commits }: TestTable): string[] {
  return commits
    .flatMap(({ body }) => body.changes)
    .flatMap(({ before, after }) => {
      const later = namesIn(after);
      return [...namesIn(before)].flatMap(([id, name]) =>
        (later.get(id) ?? name) === name ? [] : [name, later.get(id) ?? ''],
      );
    });
}

/** New ids are told apart only by their commit, and a copied foe keeps the number that it was given. */
function plain(texts: string[]): string[] {
  return texts
    .map((text) => text.replaceAll(/(?:move|replay)(\d+)x\d+/g, 'id$1').replaceAll(/(\dx) \d+/g, '$1'))
    .sort();
}

function evening<G extends Game>(
  game: RandomGame<G>,
  mend: Mend<G> | null,
  seed: number,
  work: TwinWork,
): void {
  const table = game.table(seed);
  const { pick, nextMove } = dealer(game, table, seed, 300);
  const moves: Moves = new Map();
  const corrected = new Set<string>();
  const typedRolls = new Map<number, string>();

  /** Rolls are typed in where they can be, so that the twin can be given the same faces for another pool. */
  function typedIn(move: Move): Move {
    const trial = table.fork();
    if (move[1] !== 'roll.make' || trial.try(...move)) return move;
    const { roll } = (trial.log().find(({ seq, kind }) => seq === trial.state.seq && kind === 'roll') ??
      {}) as { roll?: Roll };
    const opposingFaces = roll?.opposing?.faces.length ? facesOf(roll, 'opposing') : undefined;
    return roll && pick.chance(70)
      ? [move[0], move[1], { ...move[2], faces: facesOf(roll, 'own'), opposingFaces }]
      : move;
  }

  function facesOf(roll: Roll, name: SideName): number[] | undefined {
    const side: (Side & { tally?: { pool: number } }) | null = roll[name];
    return game.typedFaces?.(roll, name) ?? side?.faces.slice(0, side.tally?.pool);
  }

  function playOn(count: number): void {
    for (let made = 0; made < count; made++) {
      const move = typedIn(nextMove());
      if (LEFT_OUT.includes(move[1])) continue;
      const said = play(table, seed, move);
      const editsMap =
        table.game.commands.get(move[1])?.undoTool && table.commits.at(-1)?.body.changes.length;
      if (said === 'refused' || (said === '' && !editsMap)) continue;
      const { seq } = table.state;
      moves.set(seq, move);
      const card = table.log().find((entry) => entry.seq === seq && entry.kind === 'roll');
      if (card && move[1] === 'roll.make' && move[2]?.faces) typedRolls.set(seq, card.id);
    }
  }

  /** Sends an undo or a correction, accepts any offer, and checks that the first thing named was in the way. */
  function revise(seq: number, type: string, fields: Fields, right: () => Move | undefined): boolean {
    const [, asItWas] = twinOf(game, seed, moves);
    const send = (also: number[]): ReturnType<TestTable['try']> => {
      // Any more dice that a correction needs are the next that the roll itself would have got.
      seedChance(table, seed, seq);
      rollMany(table.chance.dice, table.commits[seq - 1]?.body.script?.drawn['other d6']?.length ?? 0);
      return table.try('GM', type, { ...fields, also });
    };
    const refusal = send([]);
    if (refusal && !refusal.inTheWay && type === 'roll.correct') return false;
    const named = refusal ? (refusal.inTheWay ?? expect.unreachable(refusal.message)) : [];
    if (refusal) expect(send(named.map((one) => one.seq))).toBeUndefined();

    const drops = table.commits.at(-1)?.body.revision?.drops ?? expect.unreachable();
    const familiesOf = (seqs: number[]): number[] =>
      seqs.flatMap((one) => familyOf(table.commits, one).map((member) => member.seq));
    const takenBackToo = familiesOf(named.map((one) => one.seq));
    const strays = drops.filter(
      (one) =>
        moves.has(one) &&
        ![...familiesOf([seq]), table.commits[seq - 1]?.parent, ...takenBackToo].includes(one),
    );
    expect(strays, 'dropped without being named').toEqual([]);
    const mended = right();
    if (mended) moves.set(seq, mended);
    for (const one of drops) if (!takenBackToo.includes(one)) moves.delete(one);
    if (named[0]) {
      const [, said] = twinOf(game, seed, moves);
      const differs = familiesOf([named[0].seq]).some((one) => said.get(one) !== asItWas.get(one));
      expect(differs, `“${named[0].text}” was not in the way`).toBe(true);
    }
    for (const one of drops) moves.delete(one);
    if (refusal) work.refused++;
    else if ([...moves.keys()].some((one) => one > seq)) work.underLaterPlay++;
    return true;
  }

  function undoOne(): void {
    const standing = table.log().filter(({ undo, struck, seq }) => undo && !struck && moves.has(seq));
    const entry = pick.one(standing.slice(-15));
    if (entry && revise(entry.seq, 'entry.undo', { entryId: entry.id }, () => undefined)) work.undone++;
  }

  function correctOne(mend: Mend<G>): void {
    const [seq, entryId] = pick.one([...typedRolls].filter(([one]) => moves.has(one)).slice(-3)) ?? [];
    const [who, type, fields] = moves.get(seq ?? 0) ?? [];
    if (!seq || !entryId || !who || !type || !fields) return;
    typedRolls.delete(seq);
    const rollNow = (): Roll => (table.entries.get(entryId)?.full as unknown as { roll: Roll }).roll;
    const sideNow = (): Side => rollNow().own;
    const { choice, own } = (pick.chance(60) && mend(pick, fields.choice as G['choice'], sideNow())) || {
      choice: fields.choice,
      own: { faces: sideNow().faces.map(() => pick.int(1, 6)) },
    };
    const right = (): Move => {
      const opposing = game.typedFaces?.(rollNow(), 'opposing');
      const theirs = opposing && { opposingFaces: opposing.length > 0 ? opposing : undefined };
      return [who, type, { ...fields, choice, faces: facesOf(rollNow(), 'own'), ...theirs }];
    };
    if (!revise(seq, 'roll.correct', { entryId, own }, right)) return;
    corrected.add(entryId);
    work.corrected++;
  }

  for (let round = 0; round < 8; round++) {
    playOn(round === 0 ? 40 : 20);
    if (!mend || pick.chance(50)) undoOne();
    else correctOne(mend);
    const [twin, said] = twinOf(game, seed, moves);
    const refused = [...moves].filter(([seq]) => said.get(seq) === 'refused');
    // A token goes with its character, and so is not in the way. The records show whether it has gone.
    expect(refused.filter(([, [, type]]) => !type.startsWith('token.'))).toEqual([]);
    for (const [seq] of refused) moves.delete(seq);
    expect(plain(records(table))).toEqual(plain(records(twin)));
    const renamed = changedNames(table);
    // With a map, lines depend on which foes have been seen, and an undo unsees nothing.
    if (!table.commits.some(({ body }) => body.type === 'map.setSight'))
      expect(plain(lines(table, corrected, renamed))).toEqual(plain(lines(twin, corrected, renamed)));
    // Later moves would name ids or foes that the twin knows by other names.
    if (records(table, true).join() !== records(twin, true).join()) return;
  }
}

/**
 * Plays random evenings, undoes and corrects earlier actions in them, and compares the table each time with a twin at
 * which the mistakes were never made. RANDOM_PLAY_RUNS and RANDOM_PLAY_SEED ask for more evenings, or for other ones.
 * With no `mend`, it only undoes.
 */
export function playWithTwin<G extends Game>(
  game: RandomGame<G>,
  mend: Mend<G> | null,
  runs = 25,
  seedOffset = 0,
): TwinWork {
  const work: TwinWork = { undone: 0, corrected: 0, underLaterPlay: 0, refused: 0 };
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => evening(game, mend, seed, work)),
    {
      seed: Number(process.env.RANDOM_PLAY_SEED ?? 1) + seedOffset,
      numRuns: Number(process.env.RANDOM_PLAY_RUNS ?? runs),
      endOnFailure: true,
    },
  );
  return work;
}
