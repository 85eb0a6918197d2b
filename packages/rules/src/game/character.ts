import * as z from 'zod';
import { idField, listField, nameField, phraseField, textField } from '../fields';
import { LIMITS } from '../limits';
import type { Viewer } from './viewer';

/** What every character has, whatever the game. The game's sheet adds its fields beside these. */
export const profileSchema = z.object({
  id: idField(),
  type: z.literal('character'),
  /** The commit that made it, which keeps lists in one order for everyone. */
  since: z.int(),
  name: nameField(),
  pronouns: phraseField('Pronouns'),
  side: z.enum(['party', 'foe']),
  /** Null when the GM plays it. */
  ownerId: idField().nullable(),
  /** A draft breaks the creation rules or waits for the GM; a shelved foe is in the bestiary. */
  status: z.enum(['draft', 'active', 'retired', 'shelved']),
  /** The creation rules that a draft breaks. */
  problems: z.array(z.string()),
  /** What else keeps a draft out of play: something for the GM to agree to, or why they sent it back. */
  holdUp: z.string().default(''),
  away: z.boolean(),
  hidden: z.boolean(),
  /** Set while a foe is hidden because nobody has seen it. It says whether the foe will stay hidden once seen. */
  unseen: z.object({ hidden: z.boolean() }).exactOptional(),
  /** The table has come to know of this foe, so sight no longer hides it from their lists. */
  met: z.literal(true).exactOptional(),
  /** The GM had hidden it, so a new group finds it hidden again. */
  wasHidden: z.literal(true).exactOptional(),
  numbersHidden: z.boolean(),
  /** The scene that a foe stays in. Without one, it is with the whole table. */
  sceneId: idField().exactOptional(),
  portrait: idField().nullable(),
  notes: textField('A note', LIMITS.note),
  gmNotes: textField('A note', LIMITS.note),
  possessions: listField('possessions', z.strictObject({ id: idField(), name: nameField('A possession') })),
  /** Reminders such as “Prone”, which everyone who sees the character sees. No rule reads them. */
  conditions: listField('conditions', z.object({ id: idField(), name: nameField('A condition') })),
});

export type Profile = z.infer<typeof profileSchema>;
export type Character<Sheet = unknown> = Profile & Sheet;

/** All that the table sees of a character whose numbers are hidden. */
export type Figure = Pick<
  Profile,
  'id' | 'since' | 'name' | 'side' | 'status' | 'portrait' | 'conditions'
> & {
  type: 'figure';
  down: boolean;
};

/** One readable value on a sheet. The log's line for an edit is the difference between two lists of them. */
export interface Fact {
  key: string;
  label: string;
  value: string;
  /** The log says that it changed, but not to what. */
  discreet?: true;
  /** Part of something else, so the log mentions it when it changes but not when it comes or goes. */
  incidental?: true;
  /** A recap tells how the party's changed. An `amount` is a number, and a `thing` or a `harm` comes and goes. */
  stake?: 'amount' | 'thing' | 'harm';
}

export function fact(label: string, value: string | number, key = label): Fact {
  return { key, label, value: String(value) };
}

export function atStake(stake: NonNullable<Fact['stake']>, plain: Fact): Fact {
  return { ...plain, stake };
}

export function controls(viewer: Viewer, character: Pick<Profile, 'ownerId'>): boolean {
  return viewer.role === 'gm' || (viewer.seatId !== null && viewer.seatId === character.ownerId);
}

/** Hidden, or in the bestiary: only the GM knows of it. */
export function isSecret({ hidden, status }: Profile): boolean {
  return hidden || status === 'shelved';
}

/** A foe that nobody has seen stays hidden until then, whatever is set. */
export function setHidden(foe: Profile, hidden: boolean): void {
  if (hidden) delete foe.wasHidden;
  else if (foe.unseen?.hidden ?? foe.hidden) foe.wasHidden = true;
  if (foe.unseen) foe.unseen = { hidden };
  else foe.hidden = hidden;
}

/** The table may not know its numbers, whether or not it knows of the character. */
export function isVeiled(character: Profile): boolean {
  return isSecret(character) || character.numbersHidden;
}

export function whyDraft({ problems, holdUp }: Profile): string {
  return [...problems, holdUp].join(' ').trim();
}

export function isPresent(character: Profile): boolean {
  return character.status === 'active' && !character.away;
}

/** The party's characters in play, the away ones too. */
export function partyOf<One extends Profile>(play: { characters(): One[] }): One[] {
  return play.characters().filter(({ side, status }) => side === 'party' && status === 'active');
}

/** Those named, once each, or with no list the party. */
export function chosenOrParty<One extends Profile>(
  play: { characters(): One[]; character(id: string): One },
  ids: readonly string[] | undefined,
): One[] {
  return ids ? [...new Set(ids)].map((id) => play.character(id)) : partyOf(play);
}
