import { LIMITS, type Viewer } from '@offcuff/rules';
import * as z from 'zod';
import { defineRecord, pick, plainIdField, storedNameField, timeField, type Lookup } from '../../core/record';
import { isOpenTo, sceneShownTo } from '../../core/table';

export const SOUND_FORMATS = ['mp3', 'ogg', 'm4a', 'flac', 'wav'] as const;
export type SoundFormat = (typeof SOUND_FORMATS)[number];

export function soundtrackId(sceneId: string): string {
  return `soundtrack:${sceneId}`;
}

/** A scene's music and ambience. Either may name a sound that has been deleted since, which is silence. */
export const soundtrackRecord = defineRecord({
  type: 'soundtrack',
  schema: z.object({
    id: z.string(),
    type: z.literal('soundtrack'),
    sceneId: plainIdField,
    music: plainIdField.nullable(),
    ambience: plainIdField.nullable(),
  }),
  idOf: ({ sceneId }) => soundtrackId(sceneId),
  project: (soundtrack, { role }) =>
    role === 'gm' ? pick(soundtrack, 'sceneId', 'music', 'ambience') : null,
  references: ({ sceneId }) => ({ needs: [sceneId], partOf: [sceneId] }),
  asPrep: (soundtrack) => soundtrack,
  undo: { name: () => 'a scene’s sound' },
});

export function soundIdsOf(sceneId: string | null, records: Lookup): string[] {
  const soundtrack = sceneId === null ? undefined : records.find(soundtrackRecord, soundtrackId(sceneId));
  return [soundtrack?.music ?? [], soundtrack?.ambience ?? []].flat();
}

const effectSchema = z.object({
  soundId: plainIdField,
  startedAt: timeField,
  /** Only those in this scene hear it. Null is everyone. */
  sceneId: plainIdField.nullable(),
});

export type Effect = z.infer<typeof effectSchema>;

function hearsEffect({ sceneId }: Effect, viewer: Viewer, records: Lookup): boolean {
  if (viewer.role === 'gm') return true;
  return (
    isOpenTo(viewer, 'galleryStage', records) &&
    (sceneId === null || sceneId === sceneShownTo(viewer, records))
  );
}

/** A table has this while it has any sound. It is how a browser knows to get ready before the first one plays. */
export const soundboardRecord = defineRecord({
  type: 'soundboard',
  schema: z.object({
    id: z.literal('soundboard'),
    type: z.literal('soundboard'),
    /** The latest. Some may be over. */
    effects: z.array(effectSchema).max(LIMITS.sound.effectsAtOnce),
  }),
  project: (soundboard, viewer, records) => ({
    ...pick(soundboard),
    effects: soundboard.effects.filter((effect) => hearsEffect(effect, viewer, records)),
  }),
  asPrep: (soundboard) => ({ ...soundboard, effects: [] }),
  undo: false,
});

export function effectFor(soundId: string, viewer: Viewer, records: Lookup): Effect | undefined {
  return records
    .find(soundboardRecord, 'soundboard')
    ?.effects.find((effect) => effect.soundId === soundId && hearsEffect(effect, viewer, records));
}

export function isInSceneOf(soundId: string, viewer: Viewer, records: Lookup): boolean {
  return (
    isOpenTo(viewer, 'galleryStage', records) &&
    soundIdsOf(sceneShownTo(viewer, records), records).includes(soundId)
  );
}

export const MOST_SEEK_POINTS = 2_000;

/** The byte at which a file has reached each multiple of `every` milliseconds. */
const seekTableSchema = z.object({
  every: z.int().min(1),
  offsets: z.array(z.int().min(0)).max(MOST_SEEK_POINTS),
});

export type SeekTable = z.infer<typeof seekTableSchema>;

const soundSchema = z.object({
  id: plainIdField,
  type: z.literal('sound'),
  name: storedNameField,
  assetId: z.string().regex(/^[0-9a-f]{64}$/),
  format: z.enum(SOUND_FORMATS),
  bytes: z.int().min(1),
  milliseconds: z.int().min(1),
  /** Only a file in which a browser cannot seek exactly has one. */
  seekTable: seekTableSchema.optional(),
  loop: z.boolean(),
  /** A percentage, by which the GM evens out loud and quiet files. */
  volume: z.int().min(0).max(100),
  /** It is kept with the sound, so that two scenes with the same music hear it go on unbroken. */
  playback: z.union([z.object({ startedAt: z.int() }), z.object({ pausedAt: timeField })]).nullable(),
});

export type Sound = z.infer<typeof soundSchema>;

/** A name can give away what is coming, so only the GM gets it. */
export type HeardSound = Pick<Sound, 'id' | 'type' | 'milliseconds' | 'loop' | 'volume' | 'playback'> &
  Partial<Pick<Sound, 'name' | 'bytes'>> & { seekEvery?: number };

export const soundRecord = defineRecord({
  type: 'sound',
  schema: soundSchema,
  project(sound, viewer, records): HeardSound | null {
    const heard = {
      ...pick(sound, 'milliseconds', 'loop', 'volume', 'playback'),
      ...(sound.seekTable && { seekEvery: sound.seekTable.every }),
    };
    if (viewer.role === 'gm') return { ...heard, ...pick(sound, 'name', 'bytes') };
    if (isInSceneOf(sound.id, viewer, records)) return heard;
    return effectFor(sound.id, viewer, records) ? { ...heard, playback: null } : null;
  },
  references: ({ assetId }) => ({ assets: [assetId] }),
  asPrep: (sound) => ({ ...sound, playback: null }),
  ownsAssets: true,
  // Its file is freed as soon as it is deleted, and what has been heard cannot be taken back.
  undo: false,
});
