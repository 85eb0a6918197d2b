import type { Blueprint } from '@offcuff/rules';
import { planOf, planProblems, traitsLeft, type Plan } from '@offcuff/rules/quick-and-dirty/creation';
import { foeColumns } from '@offcuff/rules/quick-and-dirty/foe-columns';
import type { QuickAndDirty } from '@offcuff/rules/quick-and-dirty/game';
import type { Options } from '@offcuff/rules/quick-and-dirty/options';
import { BESTIARY, INSPIRATION, READY_MADE } from '@offcuff/rules/quick-and-dirty/ready-made';
import { pickOne, pickSome } from '../../../features/characters/builder/pick';
import type { CharacterBuilder, Preset } from '../../view';
import Builder from './Builder.svelte';
import Editor from './Editor.svelte';
import FoeFields from './FoeFields.svelte';

function plain(name: string): Plan['traits'][number] {
  return { name, plus: 1, item: false };
}

function preset(blueprint: Blueprint<QuickAndDirty>): Preset<QuickAndDirty> {
  const { class: role, traits } = blueprint.plan;
  return { ...blueprint, gist: `${role}: ${traits.map(({ name }) => name).join(', ')}` };
}

/** Trims or tops up a ready-made character to this table's count of traits. */
function fitted(plan: Plan, options: Options): Plan {
  const traits = plan.traits.map((trait) => ({ ...trait }));
  const fit = { ...plan, traits };
  while (traits.length > 1 && traitsLeft(fit, options) < 0) traits.pop();
  if (traits[0]) traits[0].plus += traitsLeft(fit, options);
  return fit;
}

export const builder: CharacterBuilder<QuickAndDirty> = {
  blank: ({ traitCount }) => ({
    class: '',
    traits: Array.from({ length: traitCount }, () => plain('')),
    weaknesses: [],
  }),
  surprise({ traitCount }) {
    const { names, aspects, callings, traits, weaknesses } = INSPIRATION;
    const plan = {
      class: `${pickOne(aspects)} ${pickOne(callings)}`,
      traits: pickSome(traits, traitCount).map(plain),
      weaknesses: [pickOne(weaknesses)],
    };
    return { name: pickOne(names), pronouns: '', plan };
  },
  readyMade: (options) => READY_MADE.map((one) => preset({ ...one, plan: fitted(one.plan, options) })),
  planOf,
  finish: (plan) => ({
    ...plan,
    traits: plan.traits.filter(({ name }) => name.trim()),
    weaknesses: plan.weaknesses.filter((name) => name.trim()),
  }),
  problems: planProblems,
  Builder,
  Editor,
  foes: {
    blank: () => ({ class: '', traits: [], weaknesses: [] }),
    presets: BESTIARY.map(preset),
    Fields: FoeFields,
    columns: foeColumns,
  },
};
