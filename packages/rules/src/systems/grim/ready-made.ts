import type { Blueprint } from '../../game/play';
import type { Grim } from './game';

/** The first skill is at +2, and the others at +1. */
function person(name: string, skillIds: string[], gear: string[], ability: string): Blueprint<Grim> {
  const skills = skillIds.map((id, index) => ({ id, level: index === 0 ? 2 : 1 }));
  return { name, pronouns: '', plan: { skills, gear, ability: { name: ability, bonus: 1 }, minor: null } };
}

function minor(name: string, bonus: number, armor: number, resolve: number): Blueprint<Grim> {
  return {
    name,
    pronouns: '',
    plan: { skills: [], gear: [], ability: { name: '', bonus: 0 }, minor: { bonus, armor, resolve } },
  };
}

export const READY_MADE = [
  person('Maren Holt', ['will', 'nature', 'history'], ['hatchet', 'coat', 'relic'], 'Knows the old prayers'),
  person('Osk the Leech', ['medicine', 'passion', 'wits'], ['surgeon', 'knife', 'pack'], 'Has seen worse'),
  person('Brida Coldwater', ['might', 'will', 'smithing'], ['spear', 'mail', 'knife'], 'Holds a doorway'),
  person(
    'Little Tam',
    ['stealth', 'agility', 'scavenging'],
    ['picks', 'knife', 'climbing'],
    'Fits through anything',
  ),
  person('Edda Rusk', ['nature', 'agility', 'wits'], ['bow', 'coat', 'goat'], 'Smells weather coming'),
  person(
    'Father Ivo',
    ['passion', 'history', 'commerce'],
    ['relic', 'shield', 'pack'],
    'People tell him things',
  ),
];

export const BESTIARY = [
  minor('Grave Rat', 0, 5, 2),
  minor('Starving Dog', 1, 6, 3),
  minor('Desperate Peasant', 0, 6, 4),
  minor('Road Bandit', 1, 7, 5),
  minor('Drowned One', 1, 5, 8),
  minor('Candle Zealot', 2, 6, 5),
  minor('Ash Wolf', 2, 7, 6),
  minor('Toll Knight', 2, 9, 8),
  minor('The Thing in the Well', 3, 7, 14),
  minor('Antlered Shade', 4, 8, 18),
  person('The Witchfinder', ['will', 'wits', 'history'], ['hatchet', 'coat', 'relic'], 'Hears a lie'),
  person(
    'Captain of the Burnt Company',
    ['might', 'will', 'wits'],
    ['spear', 'mail', 'shield'],
    'Feared by his men',
  ),
];

/** The lists that the builder's "Surprise me" button picks from. */
export const INSPIRATION = {
  names: [
    'Aldith',
    'Corvin',
    'Hale',
    'Isaude',
    'Joren',
    'Kesta',
    'Lorn',
    'Nessa',
    'Piet',
    'Ragna',
    'Sten',
    'Yrsa',
  ],
  bynames: [
    'the Tanner',
    'of the Fens',
    'Blackthumb',
    'the Widow',
    'Ninefingers',
    'the Ferryman',
    'Ashdown',
    'the Quiet',
  ],
  abilities: [
    'Sees well in the dark',
    'Never forgets a path',
    'Calms animals',
    'Sleeps lightly',
    'Knows what is poison',
    'Hard to notice',
  ],
} as const;
