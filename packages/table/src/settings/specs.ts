import type { OptionSpecs, OptionsOf } from '@offcuff/rules';

/** The settings that every table has, whatever its game. */
export const SETTINGS = {
  approveRolls: {
    kind: 'switch',
    initial: false,
    label: 'Approve players’ rolls',
    help: 'A player’s roll waits for the GM to agree to, or adjust, what it claims.',
  },
  typedDice: {
    kind: 'switch',
    initial: true,
    label: 'Allow real dice',
    help: 'Players may roll their own dice and type in the faces. The log marks those rolls.',
  },
  showOdds: {
    kind: 'switch',
    initial: true,
    label: 'Show the odds',
    help: 'Everyone sees a roll’s exact chances before making it, unless they depend on something hidden.',
  },
} as const satisfies OptionSpecs;

export type Settings = OptionsOf<typeof SETTINGS>;
