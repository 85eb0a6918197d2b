import type { OptionSpecs, OptionsOf } from '@offcuff/rules';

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

export const GALLERY_SETTINGS = {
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
} as const satisfies OptionSpecs;

/** The settings that every table has, whatever its game. */
export const SETTINGS = { ...PLAY_SETTINGS, ...GALLERY_SETTINGS };

export type Settings = OptionsOf<typeof SETTINGS>;
