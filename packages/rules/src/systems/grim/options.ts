import type { OptionSpecs, OptionsOf } from '../../game/options';

export const OPTIONS = {
  failureAlwaysCosts: {
    kind: 'switch',
    initial: false,
    label: 'A failed Resolve check costs at least 1',
    help: 'Otherwise a total of exactly 7 costs nothing.',
    rule: 'GR-13',
  },
  severity: {
    kind: 'choice',
    initial: 'whole',
    choices: { whole: 'The whole harm', uncovered: 'What Resolve could not cover' },
    label: 'A trauma’s Severity',
    help: '5 damage at 2 Resolve is Severity 5, or 3.',
    rule: 'GR-15',
  },
  penaltyOnEveryRoll: {
    kind: 'switch',
    initial: false,
    label: 'Trauma hinders every roll',
    help: 'Otherwise saves and initiative are spared.',
    rule: 'GR-16',
  },
  lethality: {
    kind: 'choice',
    initial: 'any',
    choices: { any: 'Any damage', uncovered: 'Damage that Resolve cannot cover' },
    label: 'What kills with every slot filled',
    help: 'Stress kills only when Resolve cannot cover it.',
    rule: 'GR-17',
  },
  recovery: {
    kind: 'choice',
    initial: 'full',
    choices: { full: 'All of it', dice: '2d6' },
    label: 'Resolve regained by a rest',
    help: 'Never above the maximum.',
    rule: 'GR-19',
  },
  supplies: {
    kind: 'number',
    initial: 4,
    lowest: 0,
    highest: 20,
    label: 'Starting Supply Points',
    help: 'Resupply brings everyone back to this.',
    rule: 'GR-20',
  },
  denials: {
    kind: 'number',
    initial: 3,
    lowest: 0,
    highest: 10,
    label: 'Denials that end a Prophet’s visions',
    help: 'In a row. With 0 they never end.',
    rule: 'GR-31',
  },
} as const satisfies OptionSpecs;

export type Options = OptionsOf<typeof OPTIONS>;
