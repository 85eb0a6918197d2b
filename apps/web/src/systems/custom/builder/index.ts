import { planOf, planProblems } from '@offcuff/rules/custom/creation';
import { foeColumns, planText } from '@offcuff/rules/custom/foe-columns';
import type { Custom } from '@offcuff/rules/custom/game';
import { pickOne } from '../../../features/characters/builder/pick';
import type { CharacterBuilder } from '../../view';
import Builder from './Builder.svelte';
import Editor from './Editor.svelte';
import FoeFields from './FoeFields.svelte';
import { finish, readyPlans, surprisePlan } from './plans';

/** They must suit any setting. */
const NAMES = [
  'Marlow',
  'Ines',
  'Tobin',
  'Sefa',
  'Rook',
  'Anouk',
  'Idris',
  'Wren',
  'Calla',
  'Jory',
  'Noor',
  'Piet',
];

export const builder: CharacterBuilder<Custom> = {
  blank: () => ({ values: {} }),
  surprise: (definition) => ({ name: pickOne(NAMES), pronouns: '', plan: surprisePlan(definition) }),
  readyMade: (definition) =>
    readyPlans(definition).map((plan, index) => ({
      name: NAMES[index] ?? '',
      pronouns: '',
      plan,
      gist: planText(plan, definition) || 'A name to start with.',
    })),
  planOf,
  finish,
  problems: planProblems,
  Builder,
  Editor,
  foes: { blank: () => ({ values: {} }), presets: [], Fields: FoeFields, columns: foeColumns },
};
