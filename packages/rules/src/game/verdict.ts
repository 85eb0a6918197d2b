import * as z from 'zod';
import { textField } from '../fields';
import { LIMITS } from '../limits';
import { sentence } from '../words';
import type { Character } from './character';
import { maskMentions, mention, mentionSchema } from './mention';
import type { Play } from './play';
import { definePrompt } from './prompt';

const verdictSchema = z.object({ winner: mentionSchema, loser: mentionSchema });

export type Verdict = z.infer<typeof verdictSchema>;

/** The winner of a fight says what becomes of the loser. */
export const verdictPrompt = definePrompt({
  kind: 'verdict',
  schema: verdictSchema,
  answer: z.object({ fate: textField('That', LIMITS.message).trim() }),
  title: ({ loser }) => `What becomes of ${loser.name}?`,
  waiting: ({ loser }) => (loser.veil === 'all' ? null : `to say what becomes of ${loser.name}`),
  fallback: () => ({ fate: '' }),
  run(play: Play, verdict, { fate }) {
    const { winner, loser } = maskMentions(verdict);
    const said = fate
      ? `${winner.name} decides what becomes of ${loser.name}: ${fate}`
      : `${winner.name} has the last word on ${loser.name}`;
    const unseen = winner.veil === 'all' && loser.veil === 'all';
    play.note(sentence(said), {
      readers: unseen ? 'gm' : 'public',
      naming: [winner.characterId, loser.characterId],
      beat: fate ? 'turn' : undefined,
    });
  },
});

export function askVerdict(play: Pick<Play, 'ask'>, winner: Character, loser: Character): void {
  play.ask(verdictPrompt, { characterId: winner.id }, { winner: mention(winner), loser: mention(loser) });
}
