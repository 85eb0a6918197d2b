import { refuse, type Blueprint, type Character, type Profile } from '@offcuff/rules';
import type { TablePlay } from '../decide/table-play';

/** Puts a new character on the table. One that breaks the creation rules is a draft. */
export function buildCharacter(
  play: TablePlay,
  { name, pronouns, plan }: Blueprint,
  side: Profile['side'],
): Character {
  const { characters } = play.game.system;
  const gm = play.actor.role === 'gm';
  if (side === 'foe' && !gm) refuse('Only the GM can make foes.', 'forbidden');
  const problems = side === 'foe' ? [] : characters.problems(plan, play.options);
  const character: Character = {
    id: play.newId(),
    type: 'character',
    since: play.seq,
    name,
    pronouns,
    side,
    ownerId: gm ? null : play.actor.seatId,
    status: problems.length > 0 ? 'draft' : 'active',
    problems,
    holdUp: '',
    away: false,
    hidden: false,
    numbersHidden: false,
    portrait: null,
    notes: '',
    gmNotes: '',
    possessions: [],
    ...characters.build(play, plan),
  };
  play.records.put(character);
  return character;
}
