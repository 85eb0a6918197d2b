import {
  aboutCharacter,
  type Move,
  type Moves,
  type Picker,
} from '../../../../../table/src/testing/random-moves';
import type { RandomGame } from '../../../../../table/src/testing/random-play';
import { isPresent } from '../../../game/character';
import { hasTurn, isEntrant, turnMoves } from '../../../turns/testing/random-turns';
import type { Grim, GrimCharacter } from '../game';
import { PROPHET } from '../motions';
import { isDown } from '../sheet';
import { HARMS } from '../terms';
import { grimTable, plan } from './grim-table';
import { checkGrim } from './invariants';

type Pick = Picker<Grim>;
type One = GrimCharacter | undefined;

const about = aboutCharacter<Grim>;
const idIn = (pick: Pick, list: readonly { id: string }[] = []) => pick.one(list)?.id;
const inParty = (one: GrimCharacter) => one.side === 'party' && !one.dead;
const hasTraits = (one: GrimCharacter) => inParty(one) && one.traits.length > 0;
const hasItems = (one: GrimCharacter) => one.items.length > 0;
const isProphet = (one: GrimCharacter) => inParty(one) && one.traits.some(({ prophet }) => prophet);
const byGm =
  (type: string, fields: (pick: Pick) => Move[2] = () => ({})) =>
  (pick: Pick): Move => [pick.person(), type, fields(pick)];

function choice(pick: Pick, one: One): unknown {
  const aids = one ? [...one.items, ...one.abilities, ...one.traits] : [];
  return {
    skillId: pick.chance(50) ? null : idIn(pick, one?.skills),
    aidIds: pick.some(aids, 15).map(({ id }) => id),
  };
}

function terms(pick: Pick, one: One): unknown {
  const patient = pick.character((other) => other !== one && other.traumas.length > 0);
  const treat = { kind: 'treat', characterId: patient?.id, traumaId: idIn(pick, patient?.traumas) };
  const kinds = [
    { kind: 'action', dc: pick.int(5, 12) },
    { kind: 'save', dc: pick.int(7, 12), damage: pick.int(0, 6), effectBonus: pick.one([null, 2]) },
    { kind: 'resolve' },
    { kind: 'attack', characterId: pick.character((other) => other !== one)?.id, mental: pick.chance(30) },
  ];
  return {
    ...(pick.chance(pick.table.board.camp ? 60 : 3) ? treat : pick.one(kinds)),
    advantage: pick.chance(15),
    disadvantage: pick.chance(25),
  };
}

function trait(pick: Pick): object {
  const kind = pick.one(['personal', 'reputation']);
  return pick.chance(25) ? PROPHET : { name: 'Proud', kind, bonus: 1, unintentional: pick.chance(20) };
}

function motion(pick: Pick, one: One): Move[2] {
  const to = pick.chance(8) ? 'expel' : pick.one(['gain', 'gain', 'reinforce', 'change', 'lose']);
  return {
    motion: { to, trait: trait(pick), traitId: idIn(pick, one?.traits), remembered: pick.chance(50) },
  };
}

/** Usually of a roll that can still be pushed, however much has happened since. */
function push(pick: Pick): Move {
  const one = pick.character(({ lastRoll }) => lastRoll !== null);
  const cards = pick.table.log().filter(({ kind }) => kind === 'roll');
  const own = cards.findLast(({ roll }) => (roll as Grim['roll']).own.who.characterId === one?.id);
  return [pick.person(one?.ownerId), 'grim.push', { entryId: pick.chance(85) ? own?.id : idIn(pick, cards) }];
}

const moves: Moves<Grim> = [
  ...turnMoves<Grim>(),
  [16, push],
  [15, byGm('prompt.answer', (pick) => ({ promptId: pick.table.prompts()[0]?.id }))],
  // The newest too, or a chain of questions would seldom reach its end.
  [
    20,
    byGm('prompt.answer', (pick) => ({
      promptId: pick.table.prompts().findLast(({ kind }) => kind !== 'grim.vote')?.id,
    })),
  ],
  [
    8,
    about(
      'roll.make',
      'owner',
      (pick, one) => ({ choice: choice(pick, one), terms: terms(pick, one) }),
      hasTurn,
    ),
  ],
  [
    4,
    about('roll.make', 'owner', () => ({ choice: {}, terms: { kind: 'save', dc: 11, damage: 5 } }), inParty),
  ],
  [
    4,
    byGm('grim.harm', (pick) => ({
      characterIds: [pick.character()?.id],
      amount: pick.int(1, 9),
      harm: pick.one(HARMS),
    })),
  ],
  [7, byGm('grim.fate', (pick) => ({ for: pick.one(['time', 'both', 'attention']) }))],
  [3, byGm('grim.fate.set', (pick) => ({ dice: pick.int(4, 6) }))],
  [
    4,
    byGm('grim.fight.start', (pick) => ({
      characterIds: pick
        .some(
          pick.characters().filter((one) => isPresent(one) && !isDown(one)),
          70,
        )
        .map(({ id }) => id),
      resolveCheck: pick.chance(30),
    })),
  ],
  [2, byGm('turns.end')],
  [3, about('turns.remove', 'gm', undefined, isEntrant)],
  [4, about('grim.stance', 'owner', (pick) => ({ stanceId: idIn(pick, pick.table.board.stances) }), hasTurn)],
  [6, about('grim.act', 'owner', undefined, hasTurn)],
  [7, byGm('grim.rest')],
  [5, byGm('grim.rest.end')],
  [4, about('grim.item.take', 'owner', (pick) => ({ item: { gearId: idIn(pick, pick.table.board.gear) } }))],
  [
    2,
    about(
      'grim.item.drop',
      'owner',
      (pick, one) => ({
        itemId: idIn(pick, one?.items),
        toId: pick.chance(50) ? pick.character()?.id : undefined,
      }),
      hasItems,
    ),
  ],
  [
    2,
    about(
      'grim.item.bundle',
      'owner',
      (pick, one) => ({
        itemId: idIn(pick, one?.items),
        bundled: pick.chance(70),
      }),
      hasItems,
    ),
  ],
  [
    3,
    about('grim.supplies.use', 'owner', (pick, one) => ({
      on: pick.chance(50) ? { name: 'Twine' } : { kitId: idIn(pick, one?.items) },
    })),
  ],
  [
    5,
    about(
      'grim.ritual',
      'owner',
      (pick, one) => ({ abilityId: idIn(pick, one?.abilities) }),
      ({ abilities }) => abilities.some(({ cost }) => cost > 0),
    ),
  ],
  [2, byGm('grim.resupply')],
  [2, byGm('grim.work', (pick) => ({ months: pick.int(0, 3) }))],
  [10, about('grim.vote.start', 'owner', motion, inParty)],
  [
    20,
    (pick) => [
      pick.person(),
      'prompt.answer',
      { promptId: idIn(pick, pick.table.prompts('grim.vote')), answer: { yes: true } },
    ],
  ],
  [6, byGm('grim.vote.drop')],
  [8, about('grim.trait.call', 'gm', (pick, one) => ({ traitId: idIn(pick, one?.traits) }), hasTraits)],
  [
    8,
    (pick) => [
      pick.person(),
      'prompt.answer',
      {
        promptId: idIn(pick, pick.table.prompts('grim.temptation')),
        answer: { choice: 'give in', acknowledged: true },
      },
    ],
  ],
  [4, about('grim.vision', 'gm', (pick) => ({ text: 'A bell', dreadful: pick.chance(50) }), isProphet)],
  [
    2,
    byGm('grim.list.save', (pick) => ({
      skill: { ...pick.one(pick.table.board.skills), resolve: pick.int(-3, 3), retired: false },
    })),
  ],
  [
    2,
    byGm('grim.list.drop', (pick) => {
      const list = pick.one(['skills', 'stances', 'gear'] as const) ?? 'skills';
      return { list, itemId: idIn(pick, pick.table.board[list]) };
    }),
  ],
  [
    3,
    about('grim.skill.set', 'gm', (pick) => ({
      skillId: idIn(pick, pick.table.board.skills),
      level: pick.int(0, 3),
    })),
  ],
  [
    2,
    about('character.set', 'gm', (pick) => ({
      path: [pick.one(['strain', 'temporary', 'supplies'])],
      value: pick.int(-1, 12),
    })),
  ],
  [
    2,
    about(
      'character.set',
      'gm',
      () => ({ path: ['dead'], value: false }),
      ({ dead }) => dead,
    ),
  ],
  [1, about('character.add', 'gm', (pick) => ({ path: ['traits'], item: trait(pick) }))],
];

export const randomGrim: RandomGame<Grim> = {
  table: (seed) =>
    grimTable(seed)
      .with('Ana', 'Wick', ['will', 'nature', 'passion'], ['surgeon', 'knife', 'spear'])
      .add('Mara', 'traits', { ...PROPHET })
      .add('Pell', 'traits', { name: 'Oathbound', kind: 'reputation' })
      .add('Wick', 'traits', { name: 'Pell’s friend', kind: 'relationship' })
      .add('Wick', 'abilities', { name: 'Ward', cost: 1, bonus: 1 })
      .scar('Mara', 2, 4)
      .foe('Secret0x1x', {}, { hidden: true })
      .foe('Ghoul'),
  plan: (pick, side) =>
    side === 'foe' && pick.chance(50)
      ? { minor: { bonus: pick.int(0, 3), armor: pick.int(5, 8), resolve: pick.int(1, 8) } }
      : {
          ...plan(['will', 'might', 'medicine'].slice(pick.chance(80) ? 0 : 1), ['picks', 'coat']),
          ability: { name: side === 'foe' ? pick.secret() : 'Keen', bonus: 1 },
        },
  choice,
  terms,
  // Every prompt reads only its own fields.
  answer: (pick) => ({
    name: 'Shakes',
    kind: pick.one(['physical', 'mental']),
    choice: pick.one(['give in', 'resist', 'withhold']),
    ...Object.fromEntries(
      ['dies', 'interrupted', 'yes', 'approved', 'acknowledged', 'check', 'suspend', 'advance', 'denied'].map(
        (key) => [key, pick.chance(55)],
      ),
    ),
  }),
  moves,
  check: checkGrim,
};
