import * as z from 'zod';
import { idField, listField, nameField, phraseField, wholeField } from '../../fields';
import { aboutSheet } from '../../game/about-sheet';
import { fallsIn, forParty } from '../../game/beat';
import { defineCommand } from '../../game/command';
import { mention, mentionSchema, type Mention } from '../../game/mention';
import { definePrompt } from '../../game/prompt';
import type { Consequence } from '../../game/roll';
import { routineCall, type RollCall } from '../../game/roll-request';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import type { Grim, GrimCharacter, GrimPlay } from './game';
import type { Options } from './options';
import { MOST_POINTS, isDown, requireAlive } from './sheet';
import { statlineOf } from './statline';
import { HARMS, RESOLVE_CHECK, type Harm } from './terms';

const newTraumaSchema = z.object({
  who: mentionSchema,
  traumaId: z.string(),
  /** Physical damage can leave either kind. */
  eitherKind: z.boolean(),
  /** The failed roll behind it, which a push would take back. */
  rollId: z.string().nullable(),
});

export type NewTrauma = z.infer<typeof newTraumaSchema>;

const brinkSchema = z.object({ who: mentionSchema, rollId: z.string().nullable() });

export type Brink = z.infer<typeof brinkSchema>;

export interface Blow {
  amount: number;
  harm: Harm;
  /** The point that a passed Resolve check costs brings neither trauma nor death. */
  gentle?: boolean;
  rollId?: string | null;
}

function livingCharacter(play: GrimPlay, { who }: { who: Mention }): GrimCharacter | undefined {
  const character = play.findCharacter(who.characterId ?? '');
  return character?.dead === false ? character : undefined;
}

/** Asks for a trauma's name. The trauma is already on the sheet, so that further harm finds its slot filled. */
export const traumaPrompt = definePrompt({
  kind: 'grim.trauma',
  schema: newTraumaSchema,
  answer: z.object({
    name: phraseField('A trauma’s name').default(''),
    kind: z.enum(['physical', 'mental']).optional(),
  }),
  title: ({ who }) => `${who.name} suffers a trauma. What is it?`,
  waiting: ({ who }) => (who.veil ? null : 'to name a trauma'),
  stands: (play: GrimPlay, data) =>
    byId(livingCharacter(play, data)?.traumas ?? [], data.traumaId) !== undefined,
  fallback: () => ({}),
  run(play: GrimPlay, { who, traumaId, eitherKind }, { name, kind }) {
    if (kind === 'physical' && !eitherKind) refuse('Mental damage and stress leave a mental trauma.');
    const character = play.character(who.characterId ?? '');
    const old = byId(character.traumas, traumaId) ?? refuse('That trauma is gone.', 'not-found');
    // A blank or invisible name would fail the sheet's schema and block later edits, so it gets a stock name.
    const named = nameField().safeParse(name).data ?? unnamed(kind ?? old.kind);
    const trauma = { ...old, kind: kind ?? old.kind, name: named };
    play.edit(character.id, ({ traumas }) => Object.assign(byId(traumas, traumaId) ?? {}, trauma));
    play.note(
      `${character.name} bears a ${trauma.kind} trauma: ${trauma.name}, Severity ${trauma.severity}.`,
      { ...aboutSheet(character), beat: forParty(character, 'loss') },
    );
  },
});

export const deathPrompt = definePrompt({
  kind: 'grim.death',
  schema: brinkSchema,
  answer: z.object({ dies: z.boolean() }),
  title: ({ who }) => `Does ${who.name} die?`,
  waiting: ({ who }) => (who.veil === 'all' ? null : `to say whether ${who.name} dies`),
  stands: (play: GrimPlay, data) => livingCharacter(play, data) !== undefined,
  fallback: () => ({ dies: true }),
  run(play: GrimPlay, { who }, { dies }) {
    const character = play.character(who.characterId ?? '');
    if (dies) play.edit(character.id, (sheet) => (sheet.dead = true));
    play.note(`${character.name} ${dies ? 'is dead' : 'clings to life'}.`, {
      about: character,
      overrule: !dies,
      beat: 'turn',
    });
  },
});

/** A failure that would kill stops first for its player, who may still push it. */
export const brinkPrompt = definePrompt({
  kind: 'grim.brink',
  schema: brinkSchema,
  answer: z.object({}),
  title: ({ who }) => `That failure would kill ${who.name}`,
  waiting: ({ who }) => (who.veil === 'all' ? null : 'to push or face death'),
  stands: (play: GrimPlay, data) => livingCharacter(play, data) !== undefined,
  fallback: () => ({}),
  run(play: GrimPlay, { who, rollId }) {
    play.edit(who.characterId ?? '', (sheet) => {
      if (sheet.lastRoll === rollId) sheet.lastRoll = null;
    });
    play.ask(deathPrompt, { gm: true }, { who, rollId: null });
    play.note(`${who.name} lets the roll stand.`, { about: play.character(who.characterId ?? '') });
  },
});

function unnamed(kind: 'physical' | 'mental'): string {
  return kind === 'physical' ? 'A bad wound' : 'A shaken mind';
}

/**
 * Whether a blow kills or leaves a trauma. `cover` is Resolve plus temporary Resolve, and `slots` is free trauma
 * slots.
 */
export function tollOf(
  { amount, harm, gentle }: Blow,
  { cover, slots }: { cover: number; slots: number },
  { lethality }: Options,
): 'death' | 'trauma' | null {
  if (gentle || amount <= 0) return null;
  if (slots > 0) return amount > cover ? 'trauma' : null;
  return amount > cover || (harm !== 'stress' && lethality === 'any') ? 'death' : null;
}

/** Takes harm off temporary Resolve, then Resolve, then leaves a trauma or kills. */
export function inflict(play: GrimPlay, characterId: string, blow: Blow): Consequence[] {
  const { amount, harm, rollId = null } = blow;
  const character = play.findCharacter(characterId);
  if (!character || isDown(character) || amount <= 0) return [];
  const { resolve, maxResolve, traumaSlots } = statlineOf(character, play);
  const absorbed = Math.min(character.temporary, amount);
  const lost = Math.min(resolve, amount - absorbed);
  const uncovered = amount - absorbed - lost;
  play.edit(characterId, (sheet) => {
    sheet.temporary -= absorbed;
    sheet.strain += lost;
  });

  const who = mention(character);
  const changes = [
    absorbed > 0 && `temporary Resolve ${character.temporary} → ${character.temporary - absorbed}`,
    (lost > 0 || absorbed === 0) && `Resolve ${resolve} → ${resolve - lost}`,
  ].filter(Boolean);
  const told: Consequence[] = [
    {
      who,
      text: `${amount} ${harm === 'stress' ? harm : `${harm} damage`}, ${changes.join(', ')}`,
      vague: 'is hurt',
    },
  ];
  if (character.minor)
    return character.strain + lost >= maxResolve
      ? [...told, { who, text: 'drops', vague: 'drops', falls: true }]
      : told;
  const reserves = { cover: character.temporary + resolve, slots: traumaSlots - character.traumas.length };
  const toll = tollOf(blow, reserves, play.options);
  if (toll === null) return told;

  if (toll === 'death') {
    if (rollId === null) play.ask(deathPrompt, { gm: true }, { who, rollId });
    else play.ask(brinkPrompt, { characterId }, { who, rollId });
    return [
      ...told,
      { who, text: 'every trauma slot is filled, so this kills', vague: 'is at death’s door' },
    ];
  }

  const kind = harm === 'physical' ? 'physical' : 'mental';
  const severity = Math.min(MOST_POINTS, play.options.severity === 'whole' ? amount : uncovered);
  // The trauma takes the id of its roll, so that a push can tell which trauma it would take back.
  const traumaId = rollId ?? play.newId();
  play.edit(characterId, ({ traumas }) =>
    traumas.push({ id: traumaId, name: unnamed(kind), kind, severity }),
  );
  play.ask(traumaPrompt, { characterId }, { who, traumaId, eitherKind: harm === 'physical', rollId });
  return [...told, { who, text: `a trauma of Severity ${severity}` }];
}

const calledRoll = { kind: 'roll.called', title: (_called: { call: RollCall<Grim> }): string => '' };

export function callResolveCheck(
  play: GrimPlay,
  characterId: string,
  intent: string,
  visibility: 'public' | 'gm' = 'public',
): void {
  // The choice is filled in here, so that the roll needs no approval even at a table that approves rolls.
  const choice = { skillId: null, aidIds: [] };
  // Each cause calls for its own check, even if an earlier one has yet to be rolled.
  play.callForRoll(
    { ...routineCall(characterId, RESOLVE_CHECK), intent, visibility, choice },
    { stacks: true },
  );
}

export function awaitsResolveCheck(play: GrimPlay, intent: string): boolean {
  return play
    .prompts(calledRoll)
    .some(({ data: { call } }) => call.terms.kind === 'resolve' && call.intent === intent);
}

export const dealHarm = defineCommand({
  type: 'grim.harm',
  summary: 'Deal damage or stress directly.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    characterIds: listField('characters', idField()).min(1, 'Choose who is harmed.'),
    amount: wholeField('The harm', 1, 99),
    harm: z.enum(HARMS).default('physical'),
  }),
  run(play: GrimPlay, { characterIds, amount, harm }) {
    for (const id of new Set(characterIds)) {
      const character = requireAlive(play.character(id));
      const told = inflict(play, id, { amount, harm });
      play.note(`${character.name}: ${told.map(({ text }) => text).join('; ')}.`, {
        ...aboutSheet(character),
        beats: fallsIn(told),
      });
    }
  },
});
