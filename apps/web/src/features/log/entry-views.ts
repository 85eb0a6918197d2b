import type { EntryHeader } from '@offcuff/rules';
import { BLIND_ROLL, THROWS, type TableEntry } from '@offcuff/table';
import type { Component } from 'svelte';
import RandomTableEntry from '../random-tables/RandomTableEntry.svelte';
import RollEntry from '../rolls/RollEntry.svelte';
import type { GameView } from '../../systems/view';
import ChatEntry from '../chat/ChatEntry.svelte';
import FreeRollEntry from '../dice/FreeRollEntry.svelte';
import NoteEntry from './NoteEntry.svelte';
import SessionEntry from '../sessions/SessionEntry.svelte';

type EntryView = Component<{ entry: EntryHeader }>;

const VIEWS: { [Entry in TableEntry as Entry['kind']]: Component<{ entry: Entry }> } = {
  note: NoteEntry,
  chat: ChatEntry,
  dice: FreeRollEntry,
  'random-table': RandomTableEntry,
  roll: RollEntry,
  edit: NoteEntry,
  session: SessionEntry,
  scene: SessionEntry,
};

/** An entry with no view of its own, such as the placeholder for a blind roll, is shown as its sentence. */
export function entryView({ kind }: EntryHeader, game: GameView): EntryView {
  return ({ ...VIEWS, ...game.entries } as unknown as Record<string, EntryView>)[kind] ?? NoteEntry;
}

export function isRoll(entry: EntryHeader): boolean {
  const { kind } = entry;
  if (kind === 'chat') return 'rolls' in entry && !('deletedBy' in entry);
  return kind === BLIND_ROLL || kind in THROWS;
}
