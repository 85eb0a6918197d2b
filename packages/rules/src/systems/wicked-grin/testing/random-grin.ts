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
import { TEAMS, liveConflict } from '../board';
import type { GrinCharacter, WickedGrin } from '../game';
import type { GrinRoll } from '../outcome';
import { READY_MADE } from '../ready-made';
import { GEAR, allTraits, isBeaten } from '../sheet';
import { grinTable } from './grin-table';

type Pick = Picker<WickedGrin>;
type Table = TestTable<WickedGrin>;
type One = GrinCharacter | undefined;

const traitId = (pick: Pick, one: One) => one && pick.one(allTraits(one))?.id;
const teamOf = ({ table }: Pick, one: One) =>
  byId(liveConflict(table.board)?.combatants ?? [], one?.id)?.team;
const gain = (pick: Pick, one: One) =>
  pick.chance(70) ? { traitId: traitId(pick, one) } : { name: 'Knack', sidekick: pick.chance(30) };
const friend = (pick: Pick, one: One) =>
  pick.character((other) => other !== one && teamOf(pick, other) === teamOf(pick, one))?.id;

const about = aboutCharacter<WickedGrin>;

const moves: Moves<WickedGrin> = [
  [
    6,
    (pick) => {
      const fit = pick.characters().filter((one) => isPresent(one) && !isBeaten(one) && pick.chance(75));
      const heroes = fit.filter(({ side }) => pick.chance(side === 'party' ? 85 : 10));
      const rivals = fit.filter((one) => !heroes.includes(one)).slice(0, 2);
      return [
        pick.person(),
        'wicked-grin.conflict.start',
        { heroes: heroes.map(({ id }) => id), rivals: rivals.map(({ id }) => id) },
      ];
    },
  ],
  [1, about('wicked-grin.conflict.join', 'owner', (pick) => ({ team: pick.one(TEAMS) }))],
  [1, about('wicked-grin.conflict.leave', 'gm')],
  [
    2,
    about(
      'wicked-grin.conflict.declare',
      'gm',
      (pick, one) => ({ traitId: traitId(pick, one) }),
      ({ side }) => side === 'foe',
    ),
  ],
  [2, about('wicked-grin.conflict.nextRound', 'gm')],
  [1, about('wicked-grin.conflict.concede', 'owner', (pick) => ({ team: pick.one(TEAMS) }))],
  [1, about('wicked-grin.conflict.close', 'gm')],
  [2, about('wicked-grin.help.ask', 'owner', (pick, one) => ({ helperId: friend(pick, one) }))],
  [
    4,
    about('wicked-grin.help.give', 'owner', (pick, one) => ({
      traitId: traitId(pick, one),
      forId: friend(pick, one),
    })),
  ],
  [
    1,
    about(
      'wicked-grin.help.withdraw',
      'owner',
      undefined,
      ({ id }, { table }) => !!byId(table.board.help, id),
    ),
  ],
  [
    2,
    about(
      'wicked-grin.restore',
      'owner',
      (pick, one) => ({
        traitId: one?.traits.find(({ dice, rating }) => dice < rating)?.id,
        dice: pick.int(1, 2),
      }),
      ({ traits }) => traits.some(({ dice, rating }) => dice < rating),
    ),
  ],
  [
    2,
    (pick) => [
      pick.person(),
      'wicked-grin.rest',
      { characterIds: pick.chance(50) ? [pick.character()?.id] : undefined },
    ],
  ],
  [1, about('wicked-grin.xp.award', 'owner', (pick) => ({ feat: pick.one(['', 'A daring leap']) }))],
  [
    2,
    about(
      'wicked-grin.advance',
      'owner',
      (pick, one) => ({ on: gain(pick, one) }),
      ({ xp }) => xp >= 6,
    ),
  ],
  [
    1,
    about(
      'wicked-grin.reserve.spend',
      'owner',
      (pick, one) => ({ on: gain(pick, one), dice: pick.int(1, 2) }),
      ({ reserve }) => reserve > 0,
    ),
  ],
  [
    1,
    about('wicked-grin.specialty.set', 'owner', (pick, one) => ({
      traitId: traitId(pick, one),
      specialty: pick.one(['', 'Locks']),
    })),
  ],
  [1, about('wicked-grin.temperament.roll', 'gm', (pick) => ({ hidden: pick.chance(50) }))],
  [
    1,
    (pick) => [
      pick.person(),
      'wicked-grin.temperament.pin',
      {
        characterId: pick.one(pick.table.board.temperaments)?.id,
        to: pick.one(['shown', 'hidden', 'removed']),
      },
    ],
  ],
  [1, (pick) => [pick.person(), 'wicked-grin.rumour.start', { names: ['The miller'] }]],
  [
    1,
    (pick) => [
      pick.person(),
      'wicked-grin.rumour.tell',
      { rumourId: pick.one(pick.table.board.rumours)?.id, forget: pick.chance(30) },
    ],
  ],
  [2, about('wicked-grin.treasure', 'gm', undefined, ({ side }) => side === 'foe')],
  [
    1,
    (pick) => [
      pick.one(['GM', 'Ana']) ?? 'GM',
      'wicked-grin.character.import',
      { text: pick.one([...READY_MADE, 'Imp (2)', '(']) },
    ],
  ],
  [
    3,
    about('character.set', 'gm', (pick, one) => ({
      path: ['traits', traitId(pick, one), pick.one(['dice', 'rating', 'pumped'])],
      value: pick.int(-1, 6),
    })),
  ],
  [
    1,
    about('character.set', 'owner', (pick, one) => ({
      path: ['traits', traitId(pick, one), 'gear'],
      value: pick.one(Object.keys(GEAR)),
    })),
  ],
  [
    1,
    about('character.set', 'gm', (pick) => ({
      path: pick.one([['xp'], ['luckyShots', 'left'], ['luckyShots', 'most']]),
      value: pick.int(0, 12),
    })),
  ],
  [1, about('character.remove', 'gm', (pick, one) => ({ path: ['traits'], itemId: traitId(pick, one) }))],
];

function checkBounds(table: Table): void {
  const broken = table.all('character').flatMap((record) => {
    const one = record as GrinCharacter;
    return [
      ...allTraits(one).filter(
        ({ dice, pumped, rating, fallen }) => dice < 0 || dice + pumped > rating || (fallen && dice > 0),
      ),
      ...[one.luckyShots, one.questingDice].filter(({ left, most }) => left < 0 || left > most),
    ];
  });
  expect(broken, 'dice out of bounds').toEqual([]);
}

/** Whatever a command gave was paid for once, and nothing else was taken. */
function checkSpending(after: Table, before: Table, [, type]: Move): void {
  const rolling = ['roll.make', 'prompt.answer'].includes(type);
  const buying = ['wicked-grin.advance', 'wicked-grin.reserve.spend'].includes(type);
  const sides = [...after.entries.values()]
    .filter(({ seq, full }) => seq === after.state.seq && full.kind === 'roll')
    .flatMap(({ full }) => {
      const { own, opposing } = (full as unknown as { roll: GrinRoll }).roll;
      return opposing ? [own, opposing] : [own];
    });
  for (const now of after.all('character') as GrinCharacter[]) {
    const was = before.state.records.get(now.id) as One;
    if (!was) continue;
    const modifiers = sides.filter(({ who }) => who.characterId === now.id).flatMap((side) => side.modifiers);
    const given = (ref: string) =>
      sum(modifiers.map((modifier) => (modifier.ref === ref ? modifier.value : 0)));
    const rise = (field: 'pumped' | 'rating') =>
      sum(allTraits(now).map((trait) => trait[field])) - sum(allTraits(was).map((trait) => trait[field]));
    const paid = [
      was.luckyShots.left - now.luckyShots.left,
      was.questingDice.left - now.questingDice.left,
      rise('pumped'),
    ];
    if (rolling) expect(paid, 'paid for a roll').toEqual(['luckyShots', 'questingDice', 'pump'].map(given));
    if (buying) expect(rise('rating'), 'dice bought').toBe((was.xp - now.xp) / 6 + was.reserve - now.reserve);
    if (type === 'wicked-grin.treasure' && was.looted) expect(now).toBe(was);
  }
}

export const randomGrin: RandomGame<WickedGrin> = {
  table: (seed) =>
    grinTable(seed)
      .with('Ana', 'Wick: Scout (3), Poet (2)', {
        sidekicks: [{ name: 'Crow', rating: 2 }],
        reserve: 2,
        quest: 'Home',
        questingDice: 5,
      })
      .edit('Pell', ['xp'], 12)
      .foe('Secret0x1x: Secret0x2x (3), Secret0x3x (2)', { hidden: true })
      .foe('Ogre: Club (3), Hide (1)'),
  plan: (pick, side) =>
    side === 'foe'
      ? {
          traits: Array.from({ length: pick.int(1, 3) }, () => ({
            name: pick.secret(),
            rating: pick.int(1, 5),
          })),
        }
      : {
          traits: [4, 3, pick.int(1, 3)].map((rating) => ({ name: `Skill ${rating}`, rating })),
          luckyShots: 3,
        },
  choice: (pick, one) => ({
    traitId: pick.chance(20) ? null : traitId(pick, one),
    specialty: pick.chance(5),
    pump: pick.chance(20) ? { traitId: traitId(pick, one), dice: pick.int(1, 2) } : null,
    luckyShots: pick.chance(one?.luckyShots.most ? 40 : 3) ? pick.int(1, 2) : 0,
    questingDice: pick.chance(one?.questingDice.most ? 40 : 3) ? pick.int(1, 3) : 0,
    sidekickIds: pick.some(one?.sidekicks ?? [], 30).map(({ id }) => id),
  }),
  terms(pick, one) {
    const team = teamOf(pick, one);
    const enemy = pick.character((other) => ![team, undefined].includes(teamOf(pick, other)));
    if (pick.chance(team ? 85 : 5)) return { kind: 'conflict', characterId: enemy?.id };
    const other = pick.character();
    return pick.one([
      { kind: 'challenge' },
      { kind: 'obstacle', dice: pick.int(0, 6) || null },
      { kind: 'contest', characterId: other?.id, traitId: pick.chance(50) ? traitId(pick, other) : null },
    ]);
  },
  answer(pick, { kind, waitsFor }) {
    const one = 'characterId' in waitsFor ? byId(pick.characters(), waitsFor.characterId) : undefined;
    if (kind === 'wicked-grin.shares')
      return { coin: [{ characterId: pick.character()?.id, amount: pick.int(0, 60) }], items: [] };
    return one && { traitId: pick.chance(15) ? null : traitId(pick, one) };
  },
  moves,
  check(after, before, move) {
    checkBounds(after);
    checkSpending(after, before, move);
  },
};
