import { LIMITS, idField, refuse, throwsOf, type EntryHeader } from '@offcuff/rules';
import * as z from 'zod';
import type { Rulebook } from '../../core/rulebook';
import { partsOf } from '../../core/log/forms';
import { entryIdAt, type Position } from '../../core/log/position';
import type { StoredEntry } from '../../core/log/entry';
import { readPart, seqField, tryOut } from './contents';
import { colorField, storedNameField, timeField } from './record-schemas';

const MOST_DICE = 10 * LIMITS.formula.dice;
const LAST_PLACE = 100_000;

const drawsField = z.array(z.tuple([z.int().min(1).max(LIMITS.formula.sides), z.int()])).max(MOST_DICE);
const readersField = z.array(idField()).min(1).max(LIMITS.listItems);

const formSchema = z.looseObject({
  id: z.string(),
  seq: seqField,
  kind: z.string().max(100),
  at: timeField,
  session: seqField,
  author: z.object({ seatId: idField(), name: storedNameField, color: colorField }).exactOptional(),
  privacy: z.enum(['gm', 'blind', 'whisper']).exactOptional(),
  seenBy: z.array(storedNameField).max(LIMITS.listItems).exactOptional(),
  proof: z
    .object({
      secret: z.string().max(128),
      nonce: z.string().max(128),
      draws: drawsField,
      from: z.int().min(0).exactOptional(),
    })
    .exactOptional(),
  undo: z.enum(['edit', 'action']).exactOptional(),
  struck: z.literal(true).exactOptional(),
  revealed: z.literal(true).exactOptional(),
  text: z.string(),
});

const entrySchema = z.object({
  seq: seqField,
  n: z.int().min(0).max(LAST_PLACE),
  characterId: idField().nullable(),
  audience: readersField,
  insiders: readersField,
  full: formSchema,
  cover: formSchema.nullable(),
});

function checkForm(form: EntryHeader, position: Position): void {
  if (form.id !== entryIdAt(position) || form.seq !== position.seq)
    refuse('An entry’s id must be its place in the log.', 'invalid');
  tryOut('One of its dice', () => drawsField.parse(throwsOf(form).flatMap(({ draws }) => draws)));
}

/** Checks one line of an archive's log. What an entry's kind adds is checked by having that kind read it. */
export function readEntry(game: Rulebook, input: unknown): StoredEntry {
  const entry = readPart(entrySchema, input);
  const { full, cover } = entry;
  const kind = game.entries.get(full.kind) ?? refuse(`This game has no “${full.kind}” entries.`, 'invalid');
  tryOut('That entry', () => z.string().parse(kind.text(partsOf(full).data)));
  checkForm(full, entry);
  if (cover) {
    if (cover.kind === full.kind) tryOut('That entry’s cover', () => kind.text(partsOf(cover).data));
    else if (cover.kind !== 'blind-roll') refuse('An entry’s cover must be of the same kind.', 'invalid');
    checkForm(cover, entry);
  }
  return { ...entry, memo: null };
}
