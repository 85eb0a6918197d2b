import type { OptionSpecs, OptionsOf } from '../../game/options';

export const OPTIONS = {
  traitCount: {
    kind: 'number',
    initial: 6,
    lowest: 1,
    highest: 20,
    label: 'Traits for a new character',
    help: 'Each extra plus, and each item, uses one.',
    rule: 'QD-1',
  },
  naturalsInCombat: {
    kind: 'switch',
    initial: false,
    label: 'Naturals count in combat',
    help: 'A double six beats any other roll, and a double one loses to any other.',
    rule: 'QD-11',
  },
  wounds: {
    kind: 'choice',
    initial: 'trait',
    choices: { trait: 'The whole trait', plus: 'One plus' },
    label: 'What a wound takes',
    help: 'This matters for traits with more than one plus.',
    rule: 'QD-12',
  },
  exchanges: {
    kind: 'switch',
    initial: true,
    label: 'Exchanges',
    help: 'After a game session, a trait that went unused can be swapped.',
    rule: 'QD-18',
  },
} as const satisfies OptionSpecs;

export type Options = OptionsOf<typeof OPTIONS>;
