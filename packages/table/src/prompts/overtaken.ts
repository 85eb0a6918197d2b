import type { Prompt } from '@offcuff/rules';
import type { TablePlay } from '../decide/table-play';

function stands(play: TablePlay, { kind, waitsFor, data }: Prompt): boolean {
  if ('characterId' in waitsFor && play.findCharacter(waitsFor.characterId)?.status !== 'active')
    return false;
  if ('seatId' in waitsFor && !play.records.find('seat', waitsFor.seatId)) return false;
  return play.game.promptKind(kind).stands?.(play, data) ?? true;
}

/** Leaves no prompt that nobody could answer. Returns whether it closed any. */
export function closeOvertakenPrompts(play: TablePlay): boolean {
  let closed = false;
  for (const prompt of play.records.all('prompt')) {
    if (stands(play, prompt)) continue;
    play.records.remove(prompt.id);
    closed = true;
  }
  return closed;
}
