import type { OptionSpecs, OptionsOf } from '../../game/options';
import { refuse } from '../../refusal';

export const OPTIONS = {
  extras: {
    kind: 'switch',
    initial: true,
    label: 'Optional rules',
    help: 'Turn this off for the bare game: none of the seven extras below.',
    rule: 'WG-10',
  },
  blankSlate: {
    kind: 'switch',
    initial: true,
    dependsOn: 'extras',
    label: 'Blank slate',
    help: 'Keep creation dice to turn into traits during play.',
    rule: 'WG-11',
  },
  luckyShots: {
    kind: 'switch',
    initial: true,
    dependsOn: 'extras',
    label: 'Lucky shots',
    help: 'One creation die buys 3 extra dice a game session.',
    rule: 'WG-12',
  },
  questingDice: {
    kind: 'switch',
    initial: true,
    dependsOn: 'extras',
    label: 'Questing dice',
    help: 'One creation die buys 5, for rolls that advance a quest.',
    rule: 'WG-13',
  },
  sidekicks: {
    kind: 'switch',
    initial: true,
    dependsOn: 'extras',
    label: 'Sidekicks',
    help: 'A companion, bought like a trait.',
    rule: 'WG-14',
  },
  specialties: {
    kind: 'switch',
    initial: true,
    dependsOn: 'extras',
    label: 'Specialties',
    help: 'Two more dice when a narrow specialty applies.',
    rule: 'WG-15',
  },
  pumping: {
    kind: 'switch',
    initial: true,
    dependsOn: 'extras',
    label: 'Pumping',
    help: 'Spend dice from a second trait on one roll.',
    rule: 'WG-16',
  },
  teamingUp: {
    kind: 'switch',
    initial: true,
    dependsOn: 'extras',
    label: 'Teaming up',
    help: 'A helper shares the risk and gives +1.',
    rule: 'WG-17',
  },
  reserveLimit: {
    kind: 'number',
    initial: 2,
    lowest: 1,
    highest: 10,
    dependsOn: 'blankSlate',
    label: 'Most dice kept in reserve',
    help: 'For a blank slate.',
    rule: 'WG-11',
  },
  plusOne: {
    kind: 'choice',
    initial: 'die',
    choices: { die: 'One more die', hit: 'One more hit' },
    dependsOn: 'extras',
    label: 'What +1 means',
    help: 'For questing dice and helpers.',
    rule: 'WG-13',
  },
  specialtyLimit: {
    kind: 'choice',
    initial: 'character',
    choices: { character: 'One per character', trait: 'One per trait' },
    dependsOn: 'specialties',
    label: 'How many specialties',
    help: 'A specialty is free.',
    rule: 'WG-15',
  },
  treasureItems: {
    kind: 'choice',
    initial: 'roll',
    choices: { roll: 'Roll for them', conflict: 'Count the winners’ 6s' },
    label: 'Items in treasure',
    help: 'Each 6 is one unique or magical item.',
    rule: 'WG-22',
  },
} as const satisfies OptionSpecs;

export type Options = OptionsOf<typeof OPTIONS>;
export type Extra =
  'blankSlate' | 'luckyShots' | 'questingDice' | 'sidekicks' | 'specialties' | 'pumping' | 'teamingUp';

export function allows(options: Options, extra: Extra): boolean {
  return options.extras && options[extra];
}

export function switchedOff(extra: Extra): string {
  return `This table plays without ${OPTIONS[extra].label.toLowerCase()}.`;
}

export function requireExtra(options: Options, extra: Extra): void {
  if (!allows(options, extra)) refuse(switchedOff(extra));
}
