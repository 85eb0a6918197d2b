import { refuse, type Blueprint, type Character, type Profile } from '@offcuff/rules';
import type { TablePlay } from '../../core/play';

export function newProfile(
  play: TablePlay,
  { name, pronouns }: Pick<Profile, 'name' | 'pronouns'>,
  side: Profile['side'],
): Profile {
  const gm = play.actor.role === 'gm';
  if (side === 'foe' && !gm) refuse('Only the GM can make foes.', 'forbidden');
  return {
    id: play.newId(),
    type: 'character',
    since: play.seq,
    name,
    pronouns,
    side,
    ownerId: gm ? null : play.actor.seatId,
    status: 'active',
    problems: [],
    holdUp: '',
    away: false,
    hidden: false,
    numbersHidden: false,
    portrait: null,
    notes: '',
    gmNotes: '',
    possessions: [],
  };
}

/** Puts a new character on the table. One that breaks the creation rules is a draft. */
export function buildCharacter(play: TablePlay, blueprint: Blueprint, side: Profile['side']): Character {
  const { characters } = play.game.system;
  const profile = newProfile(play, blueprint, side);
  const problems = side === 'foe' ? [] : characters.problems(blueprint.plan, play.options);
  const status = problems.length > 0 ? 'draft' : 'active';
  const character: Character = { ...profile, status, problems, ...characters.build(play, blueprint.plan) };
  play.records.put(character);
  return character;
}
