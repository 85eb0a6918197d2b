import type { Character } from './character';
import type { NoteOptions } from './play';

/** For a note that gives a character's numbers, which only the GM reads if those are hidden. */
export function aboutSheet(character: Character, readers: 'public' | 'seated' = 'public'): NoteOptions {
  return { about: character, readers: character.numbersHidden ? 'gm' : readers };
}
