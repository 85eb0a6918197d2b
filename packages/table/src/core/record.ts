import {
  LIMITS,
  Refused,
  explain,
  refuse,
  textField,
  type GameSystem,
  type PromptKind,
  type Upgrade,
  type Viewer,
} from '@offcuff/rules';
import * as z from 'zod';

/** What every record has, stored or as someone sees it. */
export interface StoredRecord {
  id: string;
  type: string;
}

/** Enough of a record's definition to find one and to know its type. */
export interface RecordType<Stored extends StoredRecord> {
  type: Stored['type'];
  is(record: StoredRecord | null | undefined): record is Stored;
}

/** Reads other records. A view notes what was read, and so knows what each projection depends on. */
export interface Lookup {
  find<Stored extends StoredRecord>(type: RecordType<Stored>, id: string): Stored | undefined;
}

/** The table's game, for a record that holds some of the game's own data. */
export interface GameRules {
  system: GameSystem;
  prompts: ReadonlyMap<string, PromptKind<never>>;
}

/** A record that is sent without its long parts says so, and is sent whole once it has been opened. */
export interface MaybePartial {
  partial?: true;
}

export interface References {
  /** The records that it cannot do without. An undo is refused if it would take one away. */
  needs?: readonly string[];
  /** It is deleted along with any of these. */
  partOf?: readonly string[];
  /** Uploaded files, such as pictures. Whoever is sent one of these ids may fetch the file, and an archive includes it. */
  assets?: readonly string[];
  /** Long texts, which are stored apart from it and never sent with it. The newest comes last. */
  texts?: readonly string[];
}

/** How a record fares when something is undone. */
export interface UndoRules<Stored> {
  /** What a refusal calls it, such as “Mara’s sheet”. */
  name?(record: Stored, records: Lookup): string;
  /** Set if only its coming and going are undone, and never a change within it. It is in the way of no undo. */
  keepsEdits?: true;
  /** Set if a player can undo their edit of it only while it is theirs. */
  ownerOf?(record: Stored): string | null;
  /** The record as it must be put back, now that other things have changed. */
  restored?(record: Stored, records: Lookup): Stored;
  /**
   * For a record with a part that follows from the rest of the table, and so is in the way of no undo: the record with
   * that part as `source` has it, or with no `source` without it.
   */
  withDerived?(record: Stored, source?: Stored): Stored;
  /** Whether it is still sound once an old change has been merged with later ones. */
  isSound?(record: Stored, records: Lookup, game: GameRules): boolean;
}

/** Where a record from an archive is being read. */
export interface ImportContext extends GameRules {
  /** The record before its schema dropped the fields that it does not know. */
  input: unknown;
  /** The archive's last commit. */
  seq: number;
}

/** Whom a record of the GM's prep is being copied for. */
export interface PrepContext extends GameRules {
  /** The table that it is copied from. */
  records: Lookup;
  /** The GM of a new group. It is missing when a scene is duplicated for the group that is already playing. */
  newGm?: { seatId: string; name: string };
}

export interface RecordDefinition<Stored extends StoredRecord, Seen extends StoredRecord> {
  type: Stored['type'];
  schema: z.ZodType<Stored>;
  /** Each turns a record of one stored version into the next. */
  upgrades?: readonly Upgrade[];
  /** The same for the part whose shape belongs to the game, which has versions of its own. */
  gameUpgrades?(record: Stored, game: GameRules): readonly Upgrade[] | undefined;
  /** Set where its id follows from its fields, as when each scene has one. */
  idOf?(record: Stored): string;
  /** What a viewer is sent, or null. It names the fields that it sends, so a new field is secret until listed. */
  project(record: Stored, viewer: Viewer, records: Lookup, game: GameRules): Seen | null;
  /**
   * What a browser is sent in place of the projection while it has not opened the record, its type or its scene.
   * The scene that is being shown is always open. Without this, the projection is always sent.
   */
  whileClosed?(seen: NoInfer<Seen>): (NoInfer<Seen> & MaybePartial) | null;
  references?(record: Stored): References;
  /** False if it stays as it is, whatever is undone. */
  undo?: false | UndoRules<Stored>;
  /** Its assets are freed as soon as it is deleted. Set it only if no record that an undo can bring back shows them too. */
  ownsAssets?: true;
  /**
   * The record as the GM prepared it, or null if it came of play. For a new group, it must name no seat but the new
   * GM's. A kind without this is left out of every copy, and so is a record that is `partOf` one that was left out.
   */
  asPrep?(record: Stored, context: PrepContext): NoInfer<Stored> | null;
  /** It is never exported. An archive holds any other record whole, if its GM is sent any of it. */
  credential?: true;
  /** Checks what the schema alone cannot of a record from an archive, and returns it. */
  imported?(record: Stored, context: ImportContext): Stored;
}

export type RecordKind<
  Stored extends StoredRecord = StoredRecord,
  Seen extends StoredRecord = StoredRecord,
> = RecordDefinition<Stored, Seen> & RecordType<Stored>;

/** The record's type is inferred from its schema, and what viewers get from its `project`. */
export function defineRecord<Stored extends StoredRecord, Seen extends StoredRecord>(
  definition: { schema: z.ZodType<Stored> } & RecordDefinition<NoInfer<Stored>, Seen>,
): RecordKind<Stored, Seen> {
  return { ...definition, is: (record): record is Stored => record?.type === definition.type };
}

/** A record's id and type, with only the fields named. */
export function pick<Stored extends StoredRecord, Key extends keyof Stored>(
  record: Stored,
  ...keys: Key[]
): Pick<Stored, 'id' | 'type' | Key> {
  const picked = { id: record.id, type: record.type } as Pick<Stored, 'id' | 'type' | Key>;
  for (const key of keys) picked[key] = record[key];
  return picked;
}

/** Every string in some data, keys included. A game's own data may hold a record's id anywhere. */
export function stringsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return typeof data === 'object' && data !== null
    ? Object.entries(data).flatMap(([key, value]) => [key, ...stringsIn(value)])
    : [];
}

export const plainIdField = z.string().regex(/^\w{1,64}$/);
export const seqField = z.int().min(1).max(LIMITS.archive.commits);
export const countField = z.int().min(0).max(LIMITS.archive.commits);
/** Milliseconds since 1970. */
export const timeField = z.int().min(0).max(Date.UTC(9999, 0));
/** Longer than one that can be typed, since a copy or a namesake gets a number after it. */
export const storedNameField = textField('A name', 2 * LIMITS.name);

/** Like `read`, but always names the field, since nobody has just typed it. */
export function readStored<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { success, data, error } = schema.safeParse(input);
  if (success) return data;
  const path = error.issues[0]?.path.join('.');
  const words = explain(error);
  return refuse(!path || words.startsWith('Check') ? words : `Check “${path}”. ${words}`, 'invalid');
}

/** Upgrades and games trust what they stored themselves, so on something from a file they may throw. */
export function refuseIfThrown<Value>(message: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) throw error;
    return refuse(message, 'invalid');
  }
}
