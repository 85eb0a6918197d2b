import {
  wholeField,
  type OptionSpec,
  type OptionSpecs,
  type OptionValue,
  type OptionsOf,
} from '@offcuff/rules';
import * as z from 'zod';

export const PLAY_SETTINGS = {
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

/** Their keys are stored and released, which is why they say “gallery” for the spectators. */
export const SPECTATOR_SETTINGS = {
  gallery: {
    kind: 'switch',
    initial: true,
    label: 'Let people watch',
    help: 'Off, the spectator link and the stream overlay stop working until it is on again.',
  },
  galleryChat: {
    kind: 'switch',
    initial: true,
    dependsOn: 'gallery',
    label: 'Spectators see chat',
    help: 'What is said aloud, earlier messages included. Never whispers.',
  },
  gallerySheets: {
    kind: 'switch',
    initial: true,
    dependsOn: 'gallery',
    label: 'Spectators see sheets',
    help: 'Off, they see names and portraits, and whatever a roll’s card says.',
  },
  galleryStage: {
    kind: 'switch',
    initial: true,
    dependsOn: 'gallery',
    label: 'Spectators see the stage',
    help: 'The fight, and the scene with its map and public cards.',
  },
  galleryJournal: {
    kind: 'switch',
    initial: false,
    dependsOn: 'gallery',
    label: 'Spectators read the journal',
    help: 'The pages that are for the whole table, without their secret passages.',
  },
} as const satisfies OptionSpecs;

export const JOIN_SETTINGS = {
  approveNewcomers: {
    kind: 'switch',
    initial: false,
    label: 'Approve each newcomer',
    help: 'Someone new who opens the player link waits until you let them in.',
  },
} as const satisfies OptionSpecs;

/** The settings that every table has, whatever its game. */
export const SETTINGS = { ...PLAY_SETTINGS, ...SPECTATOR_SETTINGS, ...JOIN_SETTINGS };

export type Settings = OptionsOf<typeof SETTINGS>;

export function optionField(spec: OptionSpec): z.ZodType<OptionValue> {
  switch (spec.kind) {
    case 'switch':
      return z.boolean(`“${spec.label}” is either true or false.`);
    case 'number':
      return wholeField(`“${spec.label}”`, spec.lowest, spec.highest);
    case 'choice':
      return z.enum(
        Object.keys(spec.choices),
        `“${spec.label}” is one of ${Object.keys(spec.choices).join(', ')}.`,
      );
  }
}

/** An option that is newer than what is being read starts at its initial value. */
export function optionsSchema<Specs extends OptionSpecs>(specs: Specs): z.ZodType<OptionsOf<Specs>> {
  const fields = Object.entries(specs).map(([key, spec]) => [key, optionField(spec).default(spec.initial)]);
  return z.object(Object.fromEntries(fields)) as unknown as z.ZodType<OptionsOf<Specs>>;
}
