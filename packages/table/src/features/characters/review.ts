import {
  attempt,
  beatsNaming,
  defineCommand,
  definePrompt,
  idField,
  mentionSchema,
  phraseField,
  refuse,
  sentence,
  whyDraft,
  type Character,
} from '@offcuff/rules';
import { dequal } from 'dequal';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { characterRecord } from './record';

const reviewSchema = z.object({ ...mentionSchema.shape, points: z.array(z.string()) });

export type Review = z.infer<typeof reviewSchema>;

const SENT_BACK = 'The GM sent this back';

/** Why the GM sent a draft back, if they did. It stays on the draft until they let it in. */
export function sentBackFor({ holdUp }: Character): string[] {
  const start = holdUp.indexOf(SENT_BACK);
  return start < 0 ? [] : [holdUp.slice(start)];
}

/** Whether building it again from its plan, as a rework does, would lose nothing. */
function isAsBuilt(play: TablePlay, character: Character): boolean {
  const { characters } = play.game.system;
  const told = (sheet: object): string[][] =>
    characters.facts(sheet, play.options).map(({ label, value }) => [label, value]);
  const { value: fresh } = attempt(() => characters.build(play, characters.planOf(character, play.options)));
  return fresh !== undefined && dequal(told(fresh), told(character));
}

export function askForReview(play: TablePlay, character: Character, toAgree: string[]): void {
  const { id: characterId, name, problems } = character;
  const points = [...problems, ...toAgree];
  for (const { id, data } of play.prompts(reviewPrompt))
    if (data.characterId === characterId) play.records.remove(id);
  play.records.put(characterRecord, { ...character, status: 'draft', holdUp: toAgree.join(' ') });
  play.ask(reviewPrompt, { gm: true }, { characterId, name, points });
  play.note(`${play.actor.name} asked the GM to look over ${name}.`, {
    readers: 'seated',
    aside: true,
    about: character,
  });
}

/** Puts a character in play on the GM's word, which is an overrule if it breaks the creation rules. */
export function letIn(play: TablePlay, character: Character): void {
  const { name, problems } = character;
  play.records.put(characterRecord, { ...character, status: 'active', problems: [], holdUp: '' });
  play.note([`${name} joined the party.`, ...problems].join(' '), {
    about: character,
    overrule: problems.length > 0,
    beats: beatsNaming('arrival', [character]),
  });
}

function review(play: TablePlay, characterId: string, allow: boolean, reason: string): void {
  const character = play.character(characterId);
  const { name, status, side } = character;
  if (allow) {
    if (status !== 'draft') refuse(`${name} is already in play.`);
    letIn(play, character);
    return;
  }
  if (side !== 'party') refuse('Only a player’s character can be sent back.');
  if (status !== 'draft' && !isAsBuilt(play, character))
    refuse(`${name} has changed in play, and a rework would lose that. Edit the sheet instead.`);
  const why = sentence(reason ? `${SENT_BACK}: ${reason}` : `${SENT_BACK} for another look`);
  play.records.put(characterRecord, { ...character, status: 'draft', holdUp: why });
  play.note(sentence(`${play.actor.name} sent ${name} back${reason ? `: ${reason}` : ''}`), {
    readers: 'seated',
    about: character,
  });
}

const decision = z.object({ allow: z.boolean(), reason: phraseField('A reason').default('') });

export const reviewPrompt = definePrompt({
  kind: 'character.review',
  schema: reviewSchema,
  answer: decision,
  title: ({ name }) => `May ${name} join the party?`,
  waiting: ({ name }) => `to look over ${name}`,
  stands: (play: TablePlay, { characterId, points }) => {
    const character = play.findCharacter(characterId ?? '');
    return character?.status === 'draft' && whyDraft(character) === points.join(' ');
  },
  endsQuietly: true,
  fallback: () => ({ allow: true }),
  run(play: TablePlay, { characterId }, { allow, reason }) {
    review(play, characterId ?? '', allow, reason);
  },
});

export const reviewCharacter = defineCommand({
  type: 'character.review',
  summary: 'Let a draft into play as it is, or send a character back to its player.',
  who: 'gm',
  undo: 'action',
  input: decision.extend({ characterId: idField() }),
  run(play: TablePlay, { characterId, allow, reason }) {
    review(play, characterId, allow, reason);
  },
});
