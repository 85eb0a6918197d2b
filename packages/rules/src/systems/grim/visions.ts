import * as z from 'zod';
import { idField, textField } from '../../fields';
import { defineCommand } from '../../game/command';
import { mention, mentionSchema } from '../../game/mention';
import { definePrompt } from '../../game/prompt';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import type { GrimPlay } from './game';
import { callResolveCheck } from './harm';
import { MOST_POINTS, isDown, requireAlive, type Sheet, type Trait } from './sheet';

const visionSchema = z.object({ who: mentionSchema, text: z.string(), dreadful: z.boolean() });

export type Vision = z.infer<typeof visionSchema>;

function prophetTraitOf({ traits }: Sheet): Trait | undefined {
  return traits.find(({ prophet, state }) => prophet && state === 'active');
}

export const visionPrompt = definePrompt({
  kind: 'grim.vision',
  schema: visionSchema,
  answer: z.object({ denied: z.boolean() }),
  title: ({ who }) => `A vision presses on ${who.name}`,
  waiting: () => null,
  // The player decides whether to deny the vision before reading it.
  cover: ({ who }) => ({ who, text: '', dreadful: false }),
  stands(play: GrimPlay, { who }) {
    const character = play.character(who.characterId ?? '');
    return prophetTraitOf(character) !== undefined && !isDown(character);
  },
  fallback: () => ({ denied: false }),
  run(play: GrimPlay, { who, text, dreadful }, { denied }) {
    const character = play.character(who.characterId ?? '');
    const denials = denied ? Math.min(MOST_POINTS, (prophetTraitOf(character)?.denials ?? 0) + 1) : 0;
    const silenced = denied && play.options.denials > 0 && denials >= play.options.denials;
    play.edit(character.id, (sheet) =>
      Object.assign(prophetTraitOf(sheet) ?? {}, { denials }, silenced && { state: 'former', denials: 0 }),
    );

    const told = denied
      ? `${who.name} denies a vision${silenced ? ', and the visions stop' : ''}.`
      : `${who.name} has a vision: ${text}`;
    play.note(told, { about: character, readers: 'shared' });
    if (dreadful && !denied) callResolveCheck(play, character.id, 'endure the vision', 'gm');
  },
});

export const sendVision = defineCommand({
  type: 'grim.vision',
  summary: 'Send a Prophet a private vision, which they may deny.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    characterId: idField(),
    text: textField('A vision', LIMITS.message).trim().min(1, 'Say what they see.'),
    dreadful: z.boolean().default(false),
  }),
  run(play: GrimPlay, { characterId, text, dreadful }) {
    const character = requireAlive(play.character(characterId));
    if (!prophetTraitOf(character)) refuse(`${character.name} is not a Prophet.`);
    play.ask(visionPrompt, { characterId }, { who: mention(character), text, dreadful });
    play.note(`A vision presses on ${character.name}.`, { about: character, readers: 'shared' });
  },
});
