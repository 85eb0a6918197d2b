import { expect } from 'vitest';
import {
  aboutCharacter,
  type Move,
  type Moves,
  type Picker,
} from '../../../../../table/src/testing/random-moves';
import type { RandomGame } from '../../../../../table/src/testing/random-play';
import type { TestTable } from '../../../../../table/src/testing/test-table';
import { sum } from '../../../arithmetic';
import { isPresent } from '../../../game/character';
import { byId } from '../../../lists';
import { checkTurns, hasTurn, isEntrant, turnMoves } from '../../../turns/testing/random-turns';
import { isUnranked } from '../../../turns/turns';
import { turnRules } from '../combat';
import type { QuickAndDirty, QuickCharacter } from '../game';
import type { QuickRoll } from '../outcome';
import { bonusOf, standingTraits } from '../sheet';
import { plan, quickTable } from './quick-table';

type Pick = Picker<QuickAndDirty>;
type Table = TestTable<QuickAndDirty>;
type One = QuickCharacter | undefined;

const about = aboutCharacter<QuickAndDirty>;
const traitId = (pick: Pick, one: One) => pick.one(one?.traits ?? [])?.id;
const someTraits = (pick: Pick, one: One) =>
  pick.some((one && (pick.chance(92) ? standingTraits(one) : one.traits)) ?? [], 50).map(({ id }) => id);
const choice = (pick: Pick, one: One) => ({ traitIds: someTraits(pick, one), outOfClass: pick.chance(10) });
const attack = (pick: Pick, one: One) => ({
  kind: 'attack',
  characterId: pick.character((other) => other !== one && !other.defeated && isEntrant(other, pick))?.id,
});

function mending(pick: Pick): unknown {
  const patient = pick.character(({ traits }) => traits.some(({ damage }) => damage > 0));
  const trait = pick.one(patient?.traits.filter(({ damage }) => damage > 0) ?? []);
  return {
    kind: 'mend',
    characterId: patient?.id,
    traitId: trait?.id,
    repair: trait?.item,
    target: pick.int(4, 9),
  };
}

function terms(pick: Pick, one: One): unknown {
  if (isUnranked(pick.table.board, one?.id ?? '') && pick.chance(80)) return { kind: 'order' };
  const task = { kind: 'task', target: pick.one([8, 10, 12, null]), outOfClass: pick.chance(20) };
  return pick.one([task, task, mending(pick), mending(pick), attack(pick, one), { kind: 'defence' }]);
}

const moves: Moves<QuickAndDirty> = [
  ...turnMoves<QuickAndDirty>(),
  [
    8,
    (pick) => {
      const fit = pick.characters().filter((one) => isPresent(one) && !one.defeated);
      const characterIds = pick.some(fit, 70).map(({ id }) => id);
      return [pick.person(), 'quick-and-dirty.combat.start', { characterIds, physical: pick.chance(40) }];
    },
  ],
  [
    30,
    about(
      'roll.make',
      'owner',
      (pick, one) => ({
        choice: choice(pick, one),
        terms: pick.chance(85) ? attack(pick, one) : mending(pick),
      }),
      hasTurn,
    ),
  ],
  // The oldest question first, or fights would seldom get going.
  [20, (pick) => [pick.person(), 'prompt.answer', { promptId: pick.table.prompts()[0]?.id }]],
  [
    1,
    about(
      'quick-and-dirty.combat.withdraw',
      'owner',
      (pick) => ({ how: pick.one(['flees', 'gives in']) }),
      hasTurn,
    ),
  ],
  [
    2,
    about('quick-and-dirty.orders', 'owner', (pick, one) => ({
      [pick.chance(50) ? 'defence' : 'losses']: pick.chance(50) ? null : someTraits(pick, one),
    })),
  ],
  [
    2,
    (pick) => [
      pick.person(),
      'quick-and-dirty.heal',
      { characterIds: pick.chance(70) ? [pick.character(({ defeated }) => defeated)?.id] : undefined },
    ],
  ],
  [
    2,
    about(
      'quick-and-dirty.grow',
      'owner',
      () => ({ name: 'Knack' }),
      ({ growth }) => growth > 0,
    ),
  ],
  [
    2,
    about(
      'quick-and-dirty.exchange',
      'owner',
      (pick, one) => ({
        traitId: one?.traits.find(({ exchangeable }) => exchangeable)?.id,
        for: pick.chance(50) ? { name: 'Flair' } : { traitId: traitId(pick, one) },
      }),
      ({ traits }) => traits.some(({ exchangeable }) => exchangeable),
    ),
  ],
  [
    3,
    about('character.set', 'gm', (pick, one) => ({
      path: ['traits', traitId(pick, one), pick.one(['plus', 'damage'])],
      value: pick.int(-1, 3),
    })),
  ],
  [1, about('character.set', 'gm', (pick) => ({ path: ['defeated'], value: pick.chance(50) }))],
  [1, about('character.add', 'gm', () => ({ path: ['traits'], item: { name: 'Shield', item: true } }))],
  [1, about('character.remove', 'gm', (pick, one) => ({ path: ['traits'], itemId: traitId(pick, one) }))],
];

function checkSheet(table: Table, one: QuickCharacter): void {
  const { traits, defence, losses, defeated } = one;
  expect(
    traits.filter(({ damage, plus }) => damage > plus),
    'more damage than plusses',
  ).toEqual([]);
  const ordered = [...(defence ?? []), ...(losses ?? [])];
  expect(
    ordered.filter((id) => !byId(traits, id)),
    'orders for a trait that is gone',
  ).toEqual([]);
  const spent = standingTraits(one).length === 0;
  const fighting = byId(table.board.turns?.entrants ?? [], one.id) !== undefined;
  if (spent || !fighting) expect(defeated, `whether ${one.name} is defeated`).toBe(spent);
}

/** Plusses come only from growth and the GM's edits, and a command deals at most one wound. */
function checkChange(now: QuickCharacter, was: QuickCharacter, type: string): void {
  if (type.startsWith('character.') || type === 'entry.undo') return;
  const plusses = ({ traits }: QuickCharacter) => sum(traits.map(({ plus }) => plus));
  const grown = type === 'quick-and-dirty.grow' ? 1 : 0;
  expect(plusses(now) - plusses(was), 'plusses gained').toBe(grown);
  if (grown) expect(now.growth).toBe(was.growth - 1);
  const hurt = now.traits.filter(({ id, damage }) => damage > (byId(was.traits, id)?.damage ?? 0));
  const wounding = ['roll.make', 'roll.apply', 'roll.correct', 'prompt.answer'].includes(type);
  expect(hurt.length, 'traits damaged').toBeLessThanOrEqual(wounding ? 1 : 0);
}

/** Each side of a new roll threw two dice, and added only what its sheet had left. */
function checkRolls(after: Table, before: Table): void {
  const sides = [...after.entries.values()]
    .filter(({ seq, full }) => seq === after.state.seq && full.kind === 'roll')
    .flatMap(({ full }) => {
      const { own, opposing } = (full as unknown as { roll: QuickRoll }).roll;
      return opposing ? [own, opposing] : [own];
    });
  for (const { who, faces, modifiers } of sides) {
    const { traits } = before.state.records.get(who.characterId ?? '') as QuickCharacter;
    const allowed = [
      ...traits.map((trait) => `${trait.name} ${bonusOf(trait) || 'damaged'}`),
      'Outside the class -2',
    ];
    expect(faces).toHaveLength(2);
    for (const { source, value } of modifiers) expect(allowed).toContain(`${source} ${value}`);
  }
}

function check(after: Table, before: Table, move: Move): void {
  for (const now of after.all('character') as QuickCharacter[]) {
    const was = before.state.records.get(now.id) as One;
    checkSheet(after, now);
    if (was && was !== now) checkChange(now, was, move[1]);
  }
  checkRolls(after, before);
  checkTurns(turnRules, after, before, move);
}

export const randomQuick: RandomGame<QuickAndDirty> = {
  table: (seed) =>
    quickTable(seed)
      .with('Ana', 'Wick', ['Scout +4', 'Poet +2'])
      .foe('Secret0x1x', ['Secret0x2x +2', 'Secret0x3x'], { hidden: true })
      .foe('Goon', ['Burly']),
  plan: (pick, side) =>
    side === 'foe'
      ? plan(Array.from({ length: pick.int(1, 3) }, () => `${pick.secret()} +${pick.int(1, 2)}`))
      : plan(['Bold +3', `Wise +${pick.int(1, 2)}`, pick.chance(50) ? 'Sword (item)' : 'Swift']),
  choice,
  terms,
  answer(pick, { kind, waitsFor }) {
    const one = 'characterId' in waitsFor ? byId(pick.characters(), waitsFor.characterId) : undefined;
    const answers: Record<string, unknown> = {
      'quick-and-dirty.wound': { traitId: traitId(pick, one) },
      'quick-and-dirty.return': { returns: pick.chance(60) },
      'quick-and-dirty.passing': { passes: pick.chance(60) },
      'quick-and-dirty.growth': { traits: pick.int(0, 2) },
    };
    return answers[kind];
  },
  moves,
  check,
};
