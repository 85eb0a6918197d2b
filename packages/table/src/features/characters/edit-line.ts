import {
  atStake,
  defineEntry,
  fact,
  fallsIn,
  mention,
  mentionSchema,
  type Character,
  type Fact,
  type LogOptions,
} from '@offcuff/rules';
import * as z from 'zod';
import { partsOf } from '../../core/entry-forms';
import type { TablePlay } from '../../core/play';
import { characterRecord } from './record';

/** One value that is not what it was. A discreet one has neither `from` nor `to`. */
const differenceSchema = z.object({
  key: z.string(),
  label: z.string(),
  from: z.string().nullable(),
  to: z.string().nullable(),
  stake: z.enum(['amount', 'thing', 'harm']).optional(),
});
const editLineSchema = z.object({
  who: mentionSchema,
  editor: z.string(),
  edits: z.array(differenceSchema),
  overrule: z.boolean(),
  /** The edits put the character out of the fight. */
  falls: z.literal(true).optional(),
});

export type Difference = z.infer<typeof differenceSchema>;
type EditLine = z.infer<typeof editLineSchema>;

function factsOf(character: Character, { game, options }: TablePlay): Fact[] {
  return [
    { key: 'name', label: 'name', value: character.name },
    { key: 'pronouns', label: 'pronouns', value: character.pronouns || 'none' },
    { key: 'away', label: 'attendance', value: character.away ? 'away' : 'here' },
    { key: 'portrait', label: 'portrait', value: character.portrait ?? '', discreet: true },
    { key: 'notes', label: 'notes', value: character.notes, discreet: true },
    { key: 'gmNotes', label: 'GM’s notes', value: character.gmNotes, discreet: true },
    ...character.possessions.map(({ id, name }) => atStake('thing', fact('possession', name, id))),
    ...character.conditions.map(({ id, name }) => ({ key: id, label: 'condition', value: name })),
    ...game.system.characters.facts(character, options),
  ];
}

function differences(before: Character, after: Character, play: TablePlay): Difference[] {
  const old = new Map(factsOf(before, play).map((fact) => [fact.key, fact]));
  const now = new Map(factsOf(after, play).map((fact) => [fact.key, fact]));
  return [...new Map([...old, ...now]).values()].flatMap(({ key, label, discreet, incidental, stake }) => {
    const from = old.get(key)?.value ?? null;
    const to = now.get(key)?.value ?? null;
    if (from === to || (incidental && (from === null || to === null))) return [];
    return discreet
      ? { key, label, from: null, to: null }
      : { key, label, from, to, ...(stake && after.side === 'party' && { stake }) };
  });
}

function inWords({ label, from, to }: Difference): string {
  if (from === null) return to === null ? label : `added ${label} ${to}`;
  return to === null ? `removed ${label} ${from}` : `${label} ${from} → ${to}`;
}

export const editEntry = defineEntry({
  kind: 'edit',
  schema: editLineSchema,
  text: ({ who, editor, edits, overrule }) =>
    edits.length === 0
      ? `${editor} changed ${who.name}’s sheet, then changed it back.`
      : `${overrule ? 'GM’s call: ' : ''}${editor} edited ${who.name}: ${edits.map(inWords).join('; ')}.`,
  beats: ({ who, falls }) => fallsIn([{ who, text: '', falls }]),
  // Whoever edited chose the new value knowing the old one, so both must stay the same.
  gist: ({ edits }) => edits.map(inWords).join(),
});

function merged(earlier: Difference[], later: Difference[]): Difference[] {
  const edits = new Map(earlier.map((edit) => [edit.key, edit]));
  for (const edit of later) {
    const first = edits.get(edit.key) ?? edit;
    const discreet = edit.from === null && edit.to === null;
    if (first.from === edit.to && !discreet) edits.delete(edit.key);
    else edits.set(edit.key, { ...edit, from: first.from });
  }
  return [...edits.values()];
}

function logEdit(play: TablePlay, before: Character, after: Character): void {
  const found = differences(before, after, play);
  // Even a value that has no label needs a line, or it could not be undone.
  const edits = found.length > 0 ? found : [{ key: 'sheet', label: 'sheet', from: null, to: null }];
  const secret = after.numbersHidden || edits.some(({ key }) => key === 'gmNotes');
  // Filed under no character when secret, or it would also go to the character's player.
  const options: LogOptions = secret ? { readers: 'gm' } : { readers: 'seated', about: after };
  const [wasDown, isDown] = [before, after].map((sheet) =>
    play.game.system.characters.isDown(sheet, play.options),
  );
  const line: EditLine = {
    who: mention(after),
    editor: play.actor.name,
    edits,
    overrule: play.overruling,
    ...(isDown && !wasDown && { falls: true }),
  };

  const newest = play.lineToJoin(options)?.entry;
  const earlier = newest?.full.kind === editEntry.kind ? (partsOf(newest.full).data as EditLine) : undefined;
  if (!newest || earlier?.who.characterId !== after.id) {
    play.log(editEntry, line, options);
    return;
  }
  play.parent = newest.seq;
  play.rewrite(newest, {
    ...line,
    edits: merged(earlier.edits, edits),
    overrule: line.overrule || earlier.overrule,
    ...(isDown && earlier.falls && { falls: true }),
  });
}

/** Gives an edit its one quiet line, joining the line before if the same person was editing the same sheet. */
export function logEdits(play: TablePlay): void {
  for (const { before, after } of play.records.changes()) {
    if (characterRecord.is(before) && characterRecord.is(after)) logEdit(play, before, after);
  }
}
