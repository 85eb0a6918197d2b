import { isVeiled, refuse, sheetToRollFrom, withNamedNumbers, type Character } from '@offcuff/rules';
import type { TablePlay } from '../../core/play';

export function sheetOfRoller(play: TablePlay, speaker: Character | undefined): Character {
  return sheetToRollFrom(speaker, play.characters(), play.actor.seatId);
}

/** A formula with a character's numbers in it, which whoever sees the roll can read. */
export function withNumbersOf(play: TablePlay, character: Character, typed: string): string {
  return withNamedNumbers(
    typed,
    character.name,
    play.game.system.characters.numbers?.(character, play) ?? [],
  );
}

export function refuseIfVeiled(character: Character): void {
  if (isVeiled(character))
    refuse(`That would show ${character.name}’s numbers, which are hidden. Use /gmroll.`);
}
