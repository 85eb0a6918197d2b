import { diceCount, type Blueprint } from '@offcuff/rules';
import {
  diceLeft,
  planOf,
  planProblems,
  planWith,
  purchases,
  type Plan,
} from '@offcuff/rules/wicked-grin/creation';
import { foeColumns } from '@offcuff/rules/wicked-grin/foe-columns';
import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
import { allows, type Options } from '@offcuff/rules/wicked-grin/options';
import { BESTIARY, INSPIRATION, READY_MADE } from '@offcuff/rules/wicked-grin/ready-made';
import { readStatLine } from '@offcuff/rules/wicked-grin/stat-line/read';
import { pickOne } from '../../../features/characters/builder/pick';
import type { CharacterBuilder, Preset } from '../../view';
import Builder from './Builder.svelte';
import Editor from './Editor.svelte';
import FoeFields from './FoeFields.svelte';

const SPREADS = [
  [4, 3, 2, 1],
  [4, 3, 3],
  [4, 4, 2],
  [3, 3, 2, 2],
  [4, 2, 2, 2],
];

function preset(blueprint: Blueprint<WickedGrin>): Preset<WickedGrin> {
  const { traits, sidekicks } = blueprint.plan;
  // A basic monster's one trait is its name, which the card has already said.
  const rated = [...traits, ...sidekicks].map(({ name, rating }) =>
    name === blueprint.name ? diceCount(rating) : `${name} (${rating})`,
  );
  return { ...blueprint, gist: [...rated, ...purchases(blueprint.plan)].join(', ') };
}

/** Where an extra is switched off, its dice go to the weakest trait. */
function fitted(plan: Plan, options: Options): Plan {
  const traits = plan.traits.map(({ specialty, ...trait }) =>
    allows(options, 'specialties') ? { ...trait, specialty } : trait,
  );
  const bare = { ...plan, traits, luckyShots: allows(options, 'luckyShots') ? plan.luckyShots : 0 };
  const weakest = traits.at(-1);
  if (weakest) weakest.rating += diceLeft(bare);
  return bare;
}

export const builder: CharacterBuilder<WickedGrin> = {
  blank: () => planWith({ traits: [4, 3, 2, 1].map((rating) => ({ name: '', rating })) }),
  surprise() {
    const { names, surnames, callings, talents, pastimes, quirks } = INSPIRATION;
    const ideas = [callings, talents, pastimes, quirks];
    const traits = pickOne(SPREADS).map((rating, index) => ({
      name: pickOne<string>(ideas[index] ?? quirks),
      rating,
    }));
    return { name: `${pickOne(names)} ${pickOne(surnames)}`, pronouns: '', plan: planWith({ traits }) };
  },
  readyMade: (options) =>
    READY_MADE.map(readStatLine).map((one) => preset({ ...one, plan: fitted(one.plan, options) })),
  planOf,
  finish: (plan) => ({
    ...plan,
    traits: plan.traits.filter(({ name }) => name.trim()),
    sidekicks: plan.sidekicks.filter(({ name }) => name.trim()),
  }),
  problems: planProblems,
  Builder,
  Editor,
  foes: {
    blank: () => planWith({}),
    presets: BESTIARY.map(readStatLine).map(preset),
    Fields: FoeFields,
    columns: foeColumns,
  },
};
