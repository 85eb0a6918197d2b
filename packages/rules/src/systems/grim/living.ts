import { isPresent } from '../../game/character';
import type { NoteOptions } from '../../game/play';
import { refuse } from '../../refusal';
import type { GrimCharacter, GrimPlay } from './game';
import { isDown } from './sheet';

export function requireAlive(character: GrimCharacter): GrimCharacter {
  if (character.status !== 'active') refuse(`${character.name} is not in play.`);
  return isDown(character) ? refuse(`${character.name} is ${character.dead ? 'dead' : 'down'}.`) : character;
}

/** Living party members who are not away. */
export function travellers(play: GrimPlay): GrimCharacter[] {
  return play.characters().filter((one) => one.side === 'party' && isPresent(one) && !isDown(one));
}

/** For a note that gives a character's numbers. */
export function aboutSheet(character: GrimCharacter): NoteOptions {
  return { about: character, readers: character.numbersHidden ? 'gm' : 'public' };
}
