import { expect } from 'vitest';
import {
  aboutCharacter,
  type Move,
  type Moves,
  type Picker,
} from '../../../../../table/src/testing/random-moves';
import type { RandomGame } from '../../../../../table/src/testing/random-play';
import type { TestTable } from '../../../../../table/src/testing/test-table';
import { isPresent } from '../../../game/character';
import { byId } from '../../../lists';
import { checkTurns, hasTurn, turnMoves } from '../../../turns/testing/random-turns';
import { turnRules } from '../commands';
import { rulesOf } from '../compile';
import type { Ask, Definition, Field } from '../definition';
import type { Custom, CustomCharacter } from '../game';
import type { CustomRoll } from '../outcome';
import { PRESETS } from '../presets';
import { candidatesFor } from '../terms';
import { completed, itemsIn, valueIn, workedOut } from '../values';
import { CustomTable } from './custom-table';
import { AWKWARD } from './awkward-game';

type Pick = Picker<Custom>;
type Table = TestTable<Custom>;
type One = CustomCharacter | undefined;

const GAMES = [...PRESETS, { id: 'awkward', game: AWKWARD }];
const about = aboutCharacter<Custom>;
const gameAt = (table: Table) => table.all('definition')[0]?.game as Definition;

function valueFor(pick: Pick, field: Field | undefined, word: string): unknown {
  switch (field?.type) {
    case 'number':
      return pick.int(field.min ?? -2, Math.min(field.max ?? 9, 12));
    case 'track':
      return pick.int(0, 3);
    case 'choice':
      return pick.one(field.options.map((option) => (typeof option === 'string' ? option : option.label)));
    case 'checkbox':
      return pick.chance(50);
    case 'list':
      return [{ name: word, rating: field.rated ? pick.int(1, 3) : null }];
    default:
      return word;
  }
}

function answers(pick: Pick, asks: Ask[], one: One): Record<string, unknown> {
  const rules = rulesOf(gameAt(pick.table));
  const answer = (ask: Ask) =>
    ask.among
      ? pick.one(candidatesFor(rules, one?.values ?? {}, ask))?.id
      : pick.int(ask.min ?? -2, Math.min(ask.max ?? 9, 15) + Number(pick.chance(3)));
  return Object.fromEntries(pick.some(asks, 70).map((ask) => [ask.id, answer(ask)]));
}

function choice(pick: Pick, one: One): Custom['choice'] {
  const { rolls } = gameAt(pick.table);
  const calls = pick.table
    .prompts('roll.called')
    .map(({ data }) => data as { call: { terms: Custom['terms'] } });
  const roll = (pick.chance(80) && byId(rolls, calls.at(-1)?.call.terms.roll ?? '')) || pick.one(rolls);
  return { roll: roll?.id ?? '', values: answers(pick, roll?.ask ?? [], one) } as Custom['choice'];
}

function terms(pick: Pick, one: One): unknown {
  if (pick.chance(3)) return { initiative: true };
  return pick.chance(90) ? { targetId: pick.character((other) => other !== one && !other.hidden)?.id } : {};
}

/** A roll that the GM calls for or makes, with a difficulty that is usually hidden. */
function againstTheGm(pick: Pick): Move {
  const one = pick.character(({ side }) => side === 'party');
  const { rolls } = gameAt(pick.table);
  const roll = pick.one(rolls.filter(({ ask }) => ask?.some(({ gm }) => gm))) ?? pick.one(rolls);
  const values = answers(pick, roll?.ask?.filter(({ gm }) => gm) ?? [], one);
  const asked = {
    terms: { ...(terms(pick, one) as object), roll: roll?.id, values },
    termsHidden: pick.chance(70),
  };
  return pick.chance(70)
    ? [pick.person(), 'roll.call', { characterIds: [one?.id], choice: null, ...asked }]
    : [pick.person(), 'roll.make', { characterId: one?.id, choice: { roll: roll?.id }, ...asked }];
}

/** What a GM might do in the editor. Some of it leaves a formula with a name that is gone, and is refused. */
function changed(pick: Pick, first: Definition): unknown {
  const game = gameAt(pick.table);
  const [field, roll] = [pick.one(game.fields), pick.one(game.rolls)];
  const withField = (...others: unknown[]) => ({
    ...game,
    fields: game.fields.flatMap((one) => (one === field ? others : one)),
  });
  if (game.rolls.length === 0 || pick.chance(8)) return pick.one(GAMES)?.game;
  const luck = { id: `luck${pick.int(1, 3)}`, label: 'Luck', type: 'track', max: 3, refills: ['rest'] };
  return pick.one<unknown>([
    first,
    withField({ ...field, label: `Field ${pick.int(1, 9)}` }),
    withField(),
    withField({ id: field?.id, label: field?.label, type: pick.one(['text', 'number', 'checkbox', 'list']) }),
    withField({ ...field, max: pick.int(1, 6) }),
    { ...game, fields: [...game.fields, luck] },
    { ...game, rolls: game.rolls.filter((one) => one !== roll) },
    { ...game, rolls: game.rolls.map((one) => (one === roll ? { ...one, label: 'Dare' } : one)) },
    { ...game, initiative: game.initiative ? undefined : '1d4' },
    { ...game, down: game.down ? undefined : first.down },
  ]);
}

function inAList(type: string, fields: (pick: Pick, list: string[], itemId?: string) => Move[2]) {
  return about(type, 'owner', (pick, one) => {
    const id = pick.one(gameAt(pick.table).fields.filter((field) => field.type === 'list'))?.id ?? 'none';
    return fields(pick, ['values', id], pick.one(itemsIn(one?.values ?? {}, id))?.id);
  });
}

function movesFrom(first: Definition): Moves<Custom> {
  return [
    ...turnMoves<Custom>(),
    [5, (pick) => [pick.person(), 'custom.define', { game: changed(pick, first) }]],
    [
      3,
      (pick) => [
        pick.person(),
        'custom.rest',
        pick.chance(50) ? {} : { characterIds: [pick.character()?.id] },
      ],
    ],
    [
      5,
      (pick) => {
        const characterIds = pick.some(pick.characters().filter(isPresent), 70).map(({ id }) => id);
        return [pick.person(), 'custom.fight.start', { characterIds, reveal: pick.chance(20) }];
      },
    ],
    [
      14,
      about(
        'roll.make',
        'owner',
        (pick, one) => ({ choice: choice(pick, one), terms: terms(pick, one) }),
        hasTurn,
      ),
    ],
    [8, againstTheGm],
    [
      6,
      (pick) => {
        const card = pick.one(
          pick.table
            .log()
            .filter(({ kind }) => kind === 'roll')
            .slice(-2),
        );
        const asks = byId(
          gameAt(pick.table).rolls,
          (card?.roll as CustomRoll | undefined)?.rollId ?? '',
        )?.ask;
        const traitId = pick.chance(40)
          ? pick.one(asks?.flatMap(({ among = [] }) => among) ?? [])
          : undefined;
        const own = { ignore: pick.some([0, 1], 30), adjustment: pick.int(-4, 4), traitId };
        const difficulty = pick.chance(40) ? pick.int(0, 15) : undefined;
        return [pick.person(), 'roll.correct', { entryId: card?.id, own, difficulty }];
      },
    ],
    [
      8,
      about('character.set', 'owner', (pick) => {
        const field = pick.one(gameAt(pick.table).fields);
        const value = pick.chance(85)
          ? valueFor(pick, field, 'Bold')
          : pick.one([-99, 'Bold', true, null, []]);
        return { path: ['values', field?.id], value };
      }),
    ],
    [
      2,
      inAList('character.add', (pick, path) => ({
        path,
        item: { name: 'Rope', rating: pick.one([null, 1, 2]) },
      })),
    ],
    [1, inAList('character.remove', (_pick, path, itemId) => ({ path, itemId }))],
    [
      1,
      inAList('character.set', (pick, path, id) => ({
        path: [...path, id, 'rating'],
        value: pick.int(0, 4),
      })),
    ],
  ];
}

function fits(game: Definition, { values }: CustomCharacter, field: Field): boolean {
  const value = valueIn(values, field.id);
  const within = (one: unknown, min = -Infinity, max = Infinity) =>
    Number.isInteger(one) && Number(one) >= min && Number(one) <= max;
  switch (field.type) {
    case 'number':
      return within(value, field.min, field.max);
    case 'track':
      return within(value, 0, Math.max(0, workedOut(rulesOf(game), values, field.id)));
    case 'derived':
      return value === workedOut(rulesOf(game), values, field.id);
    case 'text':
      return typeof value === 'string';
    case 'choice':
      return field.options.some((option) => (typeof option === 'string' ? option : option.label) === value);
    case 'checkbox':
      return typeof value === 'boolean';
    case 'list':
      return (
        Array.isArray(value) &&
        value.every(({ rating }) => rating === null || within(rating, field.min, field.max))
      );
  }
}

/** A change of the game rewrites no line, and takes no value off a sheet. */
function checkChangeOfGame(after: Table, before: Table): void {
  const rewritten = [...before.entries].filter(([id, entry]) => after.entries.get(id) !== entry);
  expect(rewritten, 'lines rewritten').toEqual([]);
  for (const was of before.all('character') as CustomCharacter[]) {
    const { values } = after.state.records.get(was.id) as CustomCharacter;
    const lost = Object.keys(was.values).filter((id) => !Object.hasOwn(values, id));
    expect(lost, 'values lost').toEqual([]);
  }
}

/** A card names one of its roll's outcomes, and what the roller may not know is on no cover. */
function checkCards(after: Table, before: Table): void {
  for (const [id, entry] of after.entries) {
    if (entry.full.kind !== 'roll' || entry === before.entries.get(id)) continue;
    const { roll, outcome, termsHidden } = entry.full as unknown as { roll: CustomRoll } & Record<
      string,
      unknown
    >;
    expect(outcome).toBe(roll.outcome.id);
    if (entry.seq === after.state.seq && roll.rollId !== '' && !after.commits.at(-1)?.body.revision)
      expect(byId(gameAt(after).rolls, roll.rollId)?.outcomes.map((one) => one.id)).toContain(outcome);
    // A blind roll's cover is no roll at all.
    if (!termsHidden || entry.full.privacy) continue;
    const {
      answers: told,
      throws,
      difficulty,
    } = ((entry.cover ?? entry.full) as unknown as { roll: CustomRoll }).roll;
    expect([difficulty, told.filter(({ hidden }) => hidden)]).toEqual([null, []]);
    expect(throws.filter(({ hidden, total }) => hidden && total !== null)).toEqual([]);
  }
}

function check(after: Table, before: Table, move: Move): void {
  const game = gameAt(after);
  for (const one of after.all('character') as CustomCharacter[]) {
    const unfit = game.fields.filter((field) => !fits(game, one, field));
    expect(unfit, `fields that cannot hold ${JSON.stringify(one.values)}`).toEqual([]);
    expect(JSON.stringify(completed(rulesOf(game), one.values))).toBe(JSON.stringify(one.values));
  }
  if (move[1] === 'custom.define') checkChangeOfGame(after, before);
  checkCards(after, before);
  checkTurns({ fights: (one) => turnRules.fights(one, game) }, after, before, move);
}

function randomFrom(first: Definition): RandomGame<Custom> {
  return {
    table: (seed) =>
      new CustomTable(first, seed)
        .hero('Ana', 'Mara')
        .hero('Ben', 'Pell')
        .foe('Ogre')
        .foe('Secret0x1x', {}, { hidden: true })
        .foe('Shade', {}, { numbersHidden: true }),
    plan(pick, side) {
      const fields = gameAt(pick.table).fields.filter(({ type }) => type !== 'derived' && type !== 'track');
      const word = () => (side === 'foe' ? pick.secret() : 'Bold');
      return {
        values: Object.fromEntries(pick.some(fields).map((one) => [one.id, valueFor(pick, one, word())])),
      };
    },
    choice,
    terms,
    answer: () => undefined,
    typedFaces: (roll, side) =>
      roll.throws
        .filter(({ hidden }) => (hidden === 'dice') === (side === 'opposing'))
        .flatMap(({ working }) => working.flatMap((part) => (typeof part === 'string' ? [] : part.faces))),
    moves: movesFrom(first),
    check,
  };
}

/** Random play that starts from each preset, and from a game that uses all that they leave out. */
export const RANDOM_CUSTOM = GAMES.map(({ id, game }) => ({ id, random: randomFrom(game) }));
