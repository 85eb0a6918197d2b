import * as z from 'zod';
import { idField } from '../../fields';
import { defineCommand } from '../../game/command';
import { definePrompt } from '../../game/prompt';
import { byId, requireRoomIn, withoutId } from '../../lists';
import { attempt, refuse } from '../../refusal';
import { isSameName } from '../../words';
import type { GrimCharacter, GrimPlay } from './game';
import { motionDetails, motionSchema, type Ballot, type Motion } from './motions';
import { HIGHEST_TRAIT_LEVEL, requireAlive, type Trait, type TraitText } from './sheet';

const questionSchema = z.object({ ballotId: z.string(), text: z.string() });

function traitIn(character: GrimCharacter, traitId: string): Trait {
  const trait = byId(character.traits, traitId);
  return trait && trait.state !== 'former'
    ? trait
    : refuse(`${character.name} has no such trait.`, 'not-found');
}

function requireNew(owner: string, traits: Trait[], { name, prophet }: TraitText): void {
  const twin = traits.find(
    (held) => held.state !== 'former' && (isSameName(held.name, name) || (prophet && held.prophet)),
  );
  if (twin) refuse(`${owner} already has the trait ${twin.name}. A vote can reinforce it.`);
}

/** Puts a motion into words, or refuses if it could not be carried out. */
function wording(character: GrimCharacter, motion: Motion): string {
  const { name, side, traits } = character;
  if (side !== 'party') refuse('Votes are on members of the party.');
  requireAlive(character);
  if (motion.to === 'expel') return `${name} is thrown out of the party`;
  if (motion.to === 'gain') {
    requireNew(name, traits, motion.trait);
    requireRoomIn(traits, 'traits');
    return `${name} gains the trait ${motion.trait.name}`;
  }
  const trait = traitIn(character, motion.traitId);
  if (motion.to === 'change') {
    if (motion.trait.name === trait.name && motion.trait.prophet === trait.prophet)
      return `${name}’s ${trait.name} changes`;
    requireNew(name, withoutId(traits, trait.id), motion.trait);
    return `${name}’s ${trait.name} becomes ${motion.trait.name}`;
  }
  if (motion.to === 'reinforce') return `${name}’s ${trait.name} is reinforced`;
  return trait.level > 1
    ? `${name}’s ${trait.name} weakens by one level`
    : `${name} loses the trait ${trait.name}`;
}

function enact(play: GrimPlay, { characterId, motion }: Ballot): void {
  play.edit(characterId, (character) => {
    if (motion.to === 'expel') {
      Object.assign(character, { side: 'foe', ownerId: null });
    } else if (motion.to === 'gain') {
      // A former trait that is won back is not listed twice.
      character.traits = character.traits.filter(({ name }) => !isSameName(name, motion.trait.name));
      character.traits.push({ ...motion.trait, id: play.newId(), level: 1, state: 'active', denials: 0 });
    } else {
      const trait = traitIn(character, motion.traitId);
      if (motion.to === 'change') Object.assign(trait, motion.trait);
      else if (motion.to === 'reinforce')
        Object.assign(trait, {
          level: Math.min(HIGHEST_TRAIT_LEVEL, trait.level + 1),
          effects: motion.effects || trait.effects,
        });
      else if (trait.level > 1) trait.level--;
      else if (motion.remembered) trait.state = 'former';
      else character.traits = withoutId(character.traits, trait.id);
    }
  });
}

/** The players who are not marked away, connected or not. Nobody votes on their own expulsion. */
function voters(play: GrimPlay, { characterId, motion }: Pick<Ballot, 'characterId' | 'motion'>): string[] {
  const inPlay = play.characters().filter(({ status }) => status === 'active');
  return play.players().flatMap(({ id }) => {
    const own = inPlay.filter(({ ownerId }) => ownerId === id);
    // Dead characters are ignored, because a player who has lost one is marked away on the replacement.
    const away = own.some((one) => one.away) && own.every((one) => one.away || one.dead);
    return away || (motion.to === 'expel' && byId(own, characterId)) ? [] : id;
  });
}

function close(play: GrimPlay, result: string, passed = false): void {
  play.editBoard((board) => (board.ballot = null));
  play.note(result, { beat: passed ? 'turn' : undefined });
}

export const votePrompt = definePrompt({
  kind: 'grim.vote',
  schema: questionSchema.extend({ seatId: z.string() }),
  answer: z.object({ yes: z.boolean() }),
  title: ({ text }) => `A vote: ${text}`,
  waiting: () => 'to vote',
  endsQuietly: true,
  stands: ({ board: { ballot } }: GrimPlay, { ballotId, seatId }) =>
    ballot?.id === ballotId && !ballot.carried && byId(ballot.votes, seatId)?.yes === null,
  fallback: () => ({ yes: false }),
  run(play: GrimPlay, { seatId }, { yes }) {
    play.editBoard(({ ballot }) => Object.assign(byId(ballot?.votes ?? [], seatId) ?? {}, { yes }));
    play.note(`${byId(play.players(), seatId)?.name ?? 'A player'} votes ${yes ? 'yes' : 'no'}.`);
  },
});

export const assentPrompt = definePrompt({
  kind: 'grim.assent',
  schema: questionSchema,
  answer: z.object({ approved: z.boolean() }),
  title: ({ text }) => `The players voted that ${text}. Do you approve?`,
  waiting: () => 'to approve the vote',
  endsQuietly: true,
  stands: ({ board }: GrimPlay, { ballotId }) => board.ballot?.id === ballotId,
  fallback: () => ({ approved: true }),
  run(play: GrimPlay, _question, { approved }) {
    const ballot = play.board.ballot ?? refuse('That vote is over.');
    if (approved) {
      enact(play, ballot);
      play.editBoard((board) => (board.votedIn = play.session));
    }
    close(
      play,
      approved ? `The vote passes: ${ballot.text}.` : 'The GM does not approve, and the vote fails.',
      approved,
    );
  },
});

/** Asks anyone who has yet to be asked, and counts. A vote whose prompt was cancelled counts as a no. */
export function tidyBallot(play: GrimPlay): void {
  const { ballot } = play.board;
  if (!ballot) return;
  const { id: ballotId, text } = ballot;
  const possible = !attempt(() => wording(play.character(ballot.characterId), ballot.motion)).refusal;
  if (!possible || (ballot.carried && play.prompts(assentPrompt).length === 0)) {
    close(play, 'The vote is dropped.');
    return;
  }
  if (ballot.carried) return;

  const open = play.prompts(votePrompt).filter(({ data }) => data.ballotId === ballotId);
  const votes = voters(play, ballot).map((id) => {
    const vote = byId(ballot.votes, id);
    if (!vote) play.ask(votePrompt, { seatId: id }, { ballotId, text, seatId: id });
    return vote?.yes === null && !open.some(({ data }) => data.seatId === id)
      ? { id, yes: false }
      : (vote ?? { id, yes: null });
  });
  const ayes = votes.filter(({ yes }) => yes === true).length;
  const hopes = votes.filter(({ yes }) => yes !== false).length;
  const carried = ayes > votes.length / 2;
  play.editBoard((board) => (board.ballot = { ...ballot, votes, carried }));

  if (hopes <= votes.length / 2) close(play, `The vote fails, with ${ayes} of ${votes.length} in favour.`);
  else if (carried && ballot.motion.to !== 'expel') play.ask(assentPrompt, { gm: true }, { ballotId, text });
  else if (carried) {
    enact(play, ballot);
    close(play, `The vote passes: ${text}. The GM plays them from now on.`, true);
  }
}

export const nominate = defineCommand({
  type: 'grim.vote.start',
  summary: 'Put a character’s trait, or their expulsion, to the players’ vote.',
  who: 'seated',
  undo: 'action',
  input: z.object({ characterId: idField(), motion: motionSchema }),
  run(play: GrimPlay, { characterId, motion }) {
    const text = wording(play.visibleCharacter(characterId), motion);
    const { name, expellable, traits } = play.character(characterId);
    if (motion.to === 'expel' && !expellable && play.actor.role !== 'gm') {
      refuse(
        `${name} has not given in to a trait at the party’s cost, so only the GM can put that to a vote.`,
      );
    }
    if (play.board.ballot) refuse('One vote at a time: another is still open.');
    if (motion.to !== 'expel' && play.board.votedIn === play.session)
      refuse('One vote on a trait passes each game session, and this one’s has.');
    if (voters(play, { characterId, motion }).length === 0) refuse('There is nobody here to vote.');
    play.editBoard(
      (board) => (board.ballot = { id: play.newId(), characterId, motion, text, votes: [], carried: false }),
    );
    play.note(`${play.actor.name} calls a vote: ${text}. ${motionDetails(motion, traits)}`.trim());
  },
});

export const dropVote = defineCommand({
  type: 'grim.vote.drop',
  summary: 'End the open vote with no result.',
  who: 'gm',
  undo: 'action',
  input: z.object({}),
  run(play: GrimPlay) {
    if (!play.board.ballot) refuse('There is no vote going on.');
    play.editBoard((board) => (board.ballot = null));
    play.note('The vote is dropped.', { overrule: true });
  },
});
