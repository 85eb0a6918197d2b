import * as z from 'zod';
import { rollMany } from '../../dice/source';
import { idField, phraseField } from '../../fields';
import { defineCommand } from '../../game/command';
import { mention, mentionSchema } from '../../game/mention';
import { definePrompt } from '../../game/prompt';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import { sentence } from '../../words';
import type { GrimCharacter, GrimPlay } from './game';
import { callResolveCheck } from './harm';
import { regain, regainEntry } from './regain';
import { HIGHEST_TRAIT_LEVEL, TRAIT_KINDS, isDown, requireAlive, requireInEffect, type Trait } from './sheet';

const temptationSchema = z.object({
  who: mentionSchema,
  trait: z.object({
    id: z.string(),
    name: z.string(),
    kind: z.enum(TRAIT_KINDS),
    unintentional: z.boolean(),
  }),
  /** What the trait would have them do. */
  urge: z.string(),
});

export type Temptation = z.infer<typeof temptationSchema>;

function bearer(play: GrimPlay, { who, trait }: Temptation): GrimCharacter | undefined {
  const character = play.findCharacter(who.characterId ?? '');
  const able = character?.side === 'party' && character.status === 'active' && !isDown(character);
  return able && byId(character.traits, trait.id)?.state === 'active' ? character : undefined;
}

function editTrait(play: GrimPlay, { who, trait }: Temptation, change: (trait: Trait) => void): void {
  play.edit(who.characterId ?? '', ({ traits }) => {
    traits.filter(({ id }) => id === trait.id).forEach(change);
  });
}

export const resistedPrompt = definePrompt({
  kind: 'grim.resisted',
  schema: temptationSchema,
  answer: z.object({ check: z.boolean().default(false), suspend: z.boolean().default(false) }),
  title: ({ who, trait }) => `${who.name} resists ${trait.name}. What does it cost?`,
  waiting: () => 'to say what resisting costs',
  stands: (play: GrimPlay, data) => bearer(play, data) !== undefined,
  fallback: (_play, { trait }) => ({ check: trait.kind === 'personal' }),
  run(play: GrimPlay, data, { check, suspend }) {
    const { who, trait } = data;
    if (suspend) editTrait(play, data, (edited) => (edited.state = 'suspended'));
    if (check) callResolveCheck(play, who.characterId ?? '', `resist ${trait.name}`);
    const costs = [check && 'a Resolve check', suspend && `the effects of ${trait.name}`]
      .filter(Boolean)
      .join(' and ');
    play.note(`Resisting costs ${who.name} ${costs || 'nothing'}.`);
  },
});

export const indulgedPrompt = definePrompt({
  kind: 'grim.indulged',
  schema: temptationSchema,
  answer: z.object({ advance: z.boolean() }),
  title: ({ who, trait }) => `${who.name} gave in to ${trait.name}. Does it advance?`,
  waiting: ({ trait }) => `to say whether ${trait.name} advances`,
  stands: (play: GrimPlay, data) => bearer(play, data) !== undefined,
  fallback: () => ({ advance: false }),
  run(play: GrimPlay, data, { advance }) {
    if (advance)
      editTrait(play, data, (edited) => (edited.level = Math.min(HIGHEST_TRAIT_LEVEL, edited.level + 1)));
    play.note(`${data.who.name}’s ${data.trait.name} ${advance ? 'advances a level' : 'stays as it is'}.`, {
      beat: advance ? 'gain' : undefined,
    });
  },
});

export const temptationPrompt = definePrompt({
  kind: 'grim.temptation',
  schema: temptationSchema,
  answer: z.object({
    choice: z.enum(['give in', 'resist', 'withhold']),
    /** The player accepts that the party may throw the character out for giving in. */
    acknowledged: z.boolean().default(false),
  }),
  title: ({ who, trait }) => `The GM calls on ${who.name}’s ${trait.name}`,
  waiting: ({ trait }) => (trait.unintentional ? null : 'to give in or resist'),
  stands: (play: GrimPlay, data) => bearer(play, data) !== undefined,
  fallback: (_play, { trait }) => ({
    choice: trait.unintentional ? ('withhold' as const) : ('resist' as const),
  }),
  run(play: GrimPlay, data, { choice, acknowledged }) {
    const { who, trait, urge } = data;
    const character = play.character(who.characterId ?? '');
    if (choice === 'withhold') {
      if (!trait.unintentional)
        refuse('Only an unintentional trait needs its player’s permission. Give in or resist.');
      play.note(`${trait.name} is not called on this time.`, { about: character, readers: 'shared' });
    } else if (choice === 'resist') {
      play.note(`${who.name} resists ${trait.name}.`, { about: character });
      play.ask(resistedPrompt, { gm: true }, data);
    } else {
      if (!acknowledged)
        refuse(`To give in, first acknowledge that the party may throw ${who.name} out for it.`);
      play.edit(character.id, (sheet) => (sheet.expellable = true));
      play.note(sentence(`${who.name} gives in to ${trait.name}${urge && `: ${urge}`}`), {
        beat: 'turn',
        about: character,
      });
      if (trait.kind !== 'personal') play.ask(indulgedPrompt, { gm: true }, data);
      else
        play.log(
          regainEntry,
          {
            title: 'Giving in brings relief',
            gains: [regain(play, character, rollMany(play.dice('public'), 2), true)],
          },
          { about: character },
        );
    }
  },
});

export const callOnTrait = defineCommand({
  type: 'grim.trait.call',
  summary: 'Call on a character’s trait against the party’s interest. Its player chooses.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    characterId: idField(),
    traitId: idField(),
    urge: phraseField('What it urges').default(''),
  }),
  run(play: GrimPlay, { characterId, traitId, urge }) {
    const character = play.character(characterId);
    if (character.side !== 'party') refuse('Traits are called on in the party.');
    const trait =
      byId(requireAlive(character).traits, traitId) ??
      refuse(`${character.name} has no such trait.`, 'not-found');
    requireInEffect(trait);
    const { id, name, kind, unintentional } = trait;
    play.ask(
      temptationPrompt,
      { characterId },
      { who: mention(character), trait: { id, name, kind, unintentional }, urge },
    );
    play.note(`The GM calls on ${character.name}’s ${name}.`, {
      about: character,
      readers: unintentional ? 'shared' : 'public',
    });
  },
});
