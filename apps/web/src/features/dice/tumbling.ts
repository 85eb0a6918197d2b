import type { EntryHeader } from '@offcuff/rules';
import { SvelteMap } from 'svelte/reactivity';

/** A table with no scene has come for the numbers, and gets them sooner. */
export const LANDS_AFTER = { inScene: 850, otherwise: 400 };

/** The rolls of one commit, whose dice cross the stage together. */
export interface Moment {
  entries: EntryHeader[];
  at: number;
  /** This is counted from when a roll arrives, so slow frames or a slow download never delay its result. */
  landsAfter: number;
  leavesAfter: number;
  stage: { width: number; height: number };
  /** How many such moments fit side by side, and which of those places this one has. */
  places: number;
  place: number;
  /** This person prefers reduced motion, so the dice are shown as they lie. */
  still: boolean;
}

/** The entries whose dice are on the stage. Their cards hold the result back until then. */
export const onStage = new SvelteMap<string, 'tumbling' | 'landed'>();
