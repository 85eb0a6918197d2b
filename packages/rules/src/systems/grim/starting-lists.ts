import { USE_SUPPLIES, WILL, gearWith, skillWith, stanceWith } from './lists';

export const SKILLS = [
  skillWith({
    id: WILL,
    name: 'Will',
    group: 'Attributes',
    covers: 'Keeping one’s head against fear, enchantment and tricks of the mind',
    resolve: 2,
    house: false,
  }),
  skillWith({
    id: 'passion',
    name: 'Passion',
    group: 'Attributes',
    covers: 'Moving and comforting people; treating trauma',
    resolve: 1,
    house: false,
  }),
  skillWith({
    id: 'might',
    name: 'Might',
    group: 'Attributes',
    covers: 'Force and close fighting',
    slots: 1,
  }),
  skillWith({
    id: 'agility',
    name: 'Agility',
    group: 'Attributes',
    covers: 'Speed, balance and aim',
    initiative: 1,
  }),
  skillWith({
    id: 'wits',
    name: 'Wits',
    group: 'Attributes',
    covers: 'Noticing and quick thinking',
    initiative: 1,
  }),
  skillWith({
    id: 'nature',
    name: 'Nature',
    group: 'Survival',
    covers: 'Plants, beasts and terrain; tracking, taming, foraging',
    resolve: 1,
    slots: 1,
    house: false,
  }),
  skillWith({
    id: 'stealth',
    name: 'Stealth',
    group: 'Survival',
    covers: 'Hiding and moving quietly',
    initiative: 1,
  }),
  skillWith({
    id: 'scavenging',
    name: 'Scavenging',
    group: 'Survival',
    covers: 'Finding and making do',
    supplies: 1,
  }),
  skillWith({
    id: 'history',
    name: 'History',
    group: 'Trades',
    covers: 'Book learning, religion, languages, research',
    house: false,
  }),
  skillWith({
    id: 'medicine',
    name: 'Medicine',
    group: 'Trades',
    covers: 'Treating wounds, illness and trauma',
    house: false,
  }),
  skillWith({ id: 'smithing', name: 'Smithing', group: 'Trades', covers: 'Making and mending' }),
  skillWith({ id: 'commerce', name: 'Commerce', group: 'Trades', covers: 'Haggling and appraisal' }),
];

export const STANCES = [
  stanceWith({ id: 'move', name: 'Move', does: 'Go somewhere nearby', house: false }),
  stanceWith({ id: 'minor', name: 'Minor action', does: 'Ready a weapon, pull a lever', house: false }),
  stanceWith({
    id: USE_SUPPLIES,
    name: 'Use supplies',
    does: 'Spend a Supply Point on an everyday item or a kit',
    house: false,
  }),
  stanceWith({ id: 'focus', name: 'Focus', does: 'Put everything into this turn’s action', bonus: 1 }),
  stanceWith({ id: 'guard', name: 'Guard', does: 'Cover yourself until your next turn', armor: 1 }),
];

export const GEAR = [
  gearWith({ id: 'knife', name: 'Knife', small: true }),
  gearWith({ id: 'hatchet', name: 'Hatchet', damage: 1 }),
  gearWith({ id: 'spear', name: 'Boar spear', slots: 2, damage: 2 }),
  gearWith({ id: 'bow', name: 'Hunting bow', slots: 2, bonus: 1, damage: 1 }),
  gearWith({ id: 'coat', name: 'Padded coat', armor: 1 }),
  gearWith({ id: 'mail', name: 'Rusted mail', slots: 2, armor: 2 }),
  gearWith({ id: 'shield', name: 'Plank shield', armor: 1 }),
  gearWith({ id: 'pack', name: 'Wicker pack', slots: 0, capacity: 2 }),
  gearWith({ id: 'goat', name: 'Pack goat', slots: 0, capacity: 3 }),
  gearWith({ id: 'surgeon', name: 'Surgeon’s kit', bonus: 2, kit: true }),
  gearWith({ id: 'climbing', name: 'Climbing kit', bonus: 2, kit: true }),
  gearWith({ id: 'picks', name: 'Lockpicking kit', bonus: 2, kit: true, small: true }),
  gearWith({ id: 'relic', name: 'Saint’s finger bone', bonus: 1, small: true }),
];
