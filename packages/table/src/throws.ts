import { tableThrows, type EntryHeader, type Throw } from '@offcuff/rules';
import { GAME_THROWS } from '@offcuff/rules/throws';
import { chatThrows } from './features/chat/say';
import { freeRollThrows } from './features/dice/roll';
import { cardThrows } from './features/rolls/card';

/** The `throws` of every kind of entry that has dice. A browser has no schemas, and so no rulebook to ask. */
export const THROWS: Record<string, ((data: never) => Throw[]) | undefined> = {
  roll: cardThrows,
  dice: freeRollThrows,
  chat: chatThrows,
  'random-table': tableThrows,
  ...GAME_THROWS,
};

export function throwsOf(entry: EntryHeader): Throw[] {
  return THROWS[entry.kind]?.(entry as never) ?? [];
}
