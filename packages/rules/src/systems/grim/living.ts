import { isPresent, partyOf } from '../../game/character';
import { refuse } from '../../refusal';
import type { GrimCharacter, GrimPlay } from './game';
import { isDown } from './sheet';

export function requireAlive(character: GrimCharacter): GrimCharacter {
  if (character.status !== 'active') refuse(`${character.name} is not in play.`);
  return isDown(character) ? refuse(`${character.name} is ${character.dead ? 'dead' : 'down'}.`) : character;
}

/** Living party members who are not away. */
export function travellers(play: GrimPlay): GrimCharacter[] {
  return partyOf(play).filter((one) => isPresent(one) && !isDown(one));
}
