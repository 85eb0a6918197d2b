import { LIMITS, figure, idField, refuse, type EntryHeader } from '@offcuff/rules';
import * as z from 'zod';
import { BLIND_ROLL, partsOf } from '../../core/entry-forms';
import { entryIdAt, type Position, type StoredEntry } from '../../core/log';
import {
  readStored,
  refuseIfThrown,
  seqField,
  storedNameField,
  timeField,
  type StoredRecord,
} from '../../core/record';
import { RecordMap } from '../../core/record-map';
import { Records } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { authorSchema, seatRecord, tableRecord } from '../../core/table';
import { upgradeForm, upgradeRecord, withVersions } from '../../core/upgrades';
import { boardRecord } from '../board/index';
import { isArchived, type Manifest } from './contents';

const typed = z.object({ type: z.string().max(100) });

function invalid(why: string): never {
  refuse(why, 'invalid');
}

function misshapen(what: string): string {
  return `${what} is not in the shape that its game gives it.`;
}

/** Takes an archive's records one by one, and refuses any that this server could not have made. */
export class RecordReader {
  private readonly records = new RecordMap();

  constructor(
    private readonly game: Rulebook,
    private readonly manifest: Manifest,
  ) {}

  add(input: unknown): void {
    if (this.records.size >= LIMITS.records)
      refuse(`A table can hold at most ${figure(LIMITS.records)} things.`, 'limit');
    const record = this.parse(input);
    if (this.records.has(record.id)) invalid('Two records have the same id.');
    this.records.set(record.id, record);
  }

  /** Checks the records against each other. */
  finish(): StoredRecord[] {
    const { seatId } = this.manifest;
    const records = new Records(this.records);
    for (const { type } of [tableRecord, boardRecord])
      if (!this.records.has(type)) invalid(`It has no ${type} record.`);
    if (records.find(seatRecord, seatId)?.role !== 'gm')
      invalid('It has no seat for the GM who exported it.');
    // Scenes and random tables are not counted, since undoing a deletion could take a table past their limits.
    if (records.all(seatRecord).length > LIMITS.players + 1)
      refuse(`A table can have at most ${LIMITS.players + 1} seats.`, 'limit');
    const archived = (one: StoredRecord): boolean => isArchived(this.game, one, seatId, records);
    if (!refuseIfThrown(misshapen('The state of play'), () => records.everything().every(archived)))
      invalid('It holds a record that is not its GM’s to export.');
    return records.everything();
  }

  private parse(stored: unknown): StoredRecord {
    const { game } = this;
    const { type } = readStored(typed, stored);
    const kind = game.records.get(type);
    if (!kind || kind.credential) invalid(`An archive holds no “${type}” records.`);
    const input = refuseIfThrown(misshapen('That record'), () => upgradeRecord(game, stored as StoredRecord));
    const parsed = readStored(kind.schema, input);
    const { system, prompts } = game;
    const record = kind.imported?.(parsed, { system, prompts, input, seq: this.manifest.seq }) ?? parsed;
    // Where a table has only one record of a type, the type's name is its id.
    const dueId = kind.idOf?.(record) ?? (game.records.has(record.id) ? type : record.id);
    if (record.id !== dueId) invalid('That record cannot have that id.');
    return withVersions(game, record);
  }
}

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
  author: authorSchema.exactOptional(),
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
  version: z.int().exactOptional(),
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

/** Returns the form in today's version. */
function readForm(game: Rulebook, stored: EntryHeader, position: Position): EntryHeader {
  if (stored.id !== entryIdAt(position) || stored.seq !== position.seq)
    invalid('An entry’s id must be its place in the log.');
  const form = refuseIfThrown(misshapen('That entry'), () => upgradeForm(game, stored));
  const kind = game.entries.get(form.kind);
  if (kind) refuseIfThrown(misshapen('That entry'), () => kind.text(kind.schema.parse(partsOf(form).data)));
  refuseIfThrown(misshapen('One of its dice'), () =>
    drawsField.parse(game.throwsOf(form).flatMap(({ draws }) => draws)),
  );
  return form;
}

/** Checks one line of an archive's log. */
export function readEntry(game: Rulebook, input: unknown): StoredEntry {
  const entry = readStored(entrySchema, input);
  const { full, cover } = entry;
  if (!game.entries.has(full.kind)) invalid(`This game has no “${full.kind}” entries.`);
  if (cover && cover.kind !== full.kind && cover.kind !== BLIND_ROLL)
    invalid('An entry’s cover must be of the same kind.');
  return {
    ...entry,
    full: readForm(game, full, entry),
    cover: cover && readForm(game, cover, entry),
    memo: null,
  };
}
