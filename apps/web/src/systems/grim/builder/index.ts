import { byId, signed, type Blueprint } from '@offcuff/rules';
import { STARTER_ITEMS, planOf, planProblems, type Plan } from '@offcuff/rules/grim/creation';
import { foeColumns } from '@offcuff/rules/grim/foe-columns';
import type { Grim } from '@offcuff/rules/grim/game';
import { BESTIARY, INSPIRATION, READY_MADE } from '@offcuff/rules/grim/ready-made';
import { SKILLS } from '@offcuff/rules/grim/starting-lists';
import { pickOne, pickSome } from '../../../features/characters/builder/pick';
import type { CharacterBuilder, Preset } from '../../view';
import Builder from './Builder.svelte';
import Editor from './Editor.svelte';
import FoeFields from './FoeFields.svelte';

function blank(): Plan {
  return { skills: [], gear: [], ability: { name: '', bonus: 1 }, minor: null };
}

function preset(blueprint: Blueprint<Grim>): Preset<Grim> {
  const { minor, skills, ability } = blueprint.plan;
  const trained = skills.map(({ id, level }) => `${byId(SKILLS, id)?.name} ${signed(level)}`).join(', ');
  return {
    ...blueprint,
    gist: minor
      ? `Rolls ${signed(minor.bonus)}, Armor ${minor.armor}, Resolve ${minor.resolve}`
      : `${trained}. ${ability.name}.`,
  };
}

export const builder: CharacterBuilder<Grim> = {
  blank,
  surprise(_options, board) {
    const { names, bynames, abilities } = INSPIRATION;
    const skills = pickSome(
      board.skills.filter(({ retired }) => !retired),
      3,
    ).map(({ id }, index) => ({ id, level: index === 0 ? 2 : 1 }));
    const gear = pickSome(board.gear, STARTER_ITEMS).map(({ id }) => id);
    return {
      name: `${pickOne(names)} ${pickOne(bynames)}`,
      pronouns: '',
      plan: { skills, gear, ability: { name: pickOne(abilities), bonus: 1 }, minor: null },
    };
  },
  readyMade: () => READY_MADE.map(preset),
  planOf,
  finish: (plan) => plan,
  problems: planProblems,
  Builder,
  Editor,
  foes: {
    blank: () => ({ ...blank(), minor: { bonus: 1, armor: 6, resolve: 5 } }),
    presets: BESTIARY.map(preset),
    Fields: FoeFields,
    columns: foeColumns,
  },
};
