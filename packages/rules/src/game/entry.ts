import type * as z from 'zod';
import type { Proof } from '../dice/fair';
import type { Throw } from '../dice/throws';
import { fieldsOf } from '../fields';
import type { Beat } from './beat';
import type { Upgrade } from './upgrade';
import type { Actor } from './viewer';

/** `gm` is for the roller and the GMs, `shared` for the character's player as well, and `blind` for the GMs alone. */
export const VISIBILITIES = ['public', 'gm', 'shared', 'blind'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** `edit`: its author or the GM may undo it. `action`: only the GM may. */
export type Undoable = 'edit' | 'action';

export type Author = Pick<Actor, 'seatId' | 'name' | 'color'>;

export interface EntryHeader<Kind extends string = string> {
  id: string;
  seq: number;
  kind: Kind;
  /** The whole entry as a plain sentence. */
  text: string;
  at: number;
  session: number;
  author?: Author;
  /** Set when not everyone can read it. */
  privacy?: 'gm' | 'blind' | 'whisper';
  /** The players who got a hidden entry, by name. Older entries do not say. */
  seenBy?: string[];
  proof?: Proof;
  undo?: Undoable;
  struck?: true;
  /** It was hidden or blind when it was rolled, or thrown along with dice that were, and so has no proof. */
  revealed?: true;
  /** The version of its kind's data, once there is more than one. */
  version?: number;
}

export const HEADER_FIELDS: readonly string[] = [
  'id',
  'seq',
  'kind',
  'text',
  'at',
  'session',
  'author',
  'privacy',
  'seenBy',
  'proof',
  'undo',
  'struck',
  'revealed',
  'version',
] satisfies (keyof EntryHeader)[];

export interface EntryKind<Data = unknown, Kind extends string = string> {
  kind: Kind;
  /** Its data, which lies beside the header's fields. Each character that it names is a `mentionSchema`. */
  schema: z.ZodType<Data>;
  upgrades?: readonly Upgrade[];
  text(data: Data): string;
  /** It can be revealed, and a search for rolls finds it. */
  isRoll?: true;
  /** The dice that it shows, in the order drawn, for checking them and for the luck chart. */
  throws?(data: Data): Throw[];
  /** What it adds to the outline of its game session. */
  beats?(data: Data): Beat[];
  /** When its command is played again, it is rewritten where it stands, whatever it now says. */
  keepsPlace?: true;
  /**
   * What must stay the same for an entry to outlast an undo of something before it. The rest is rewritten.
   * By default it is the text without its numbers.
   */
  gist?(data: Data): string;
  /** The data with its secrets taken out, for everyone but the GM. */
  cover?(data: Data): Data;
}

export function defineEntry<Data, const Kind extends string>(
  entry: { schema: z.ZodType<Data> } & EntryKind<NoInfer<Data>, Kind>,
): EntryKind<Data, Kind> {
  const clash = fieldsOf(entry.schema).find((field) => HEADER_FIELDS.includes(field));
  if (clash)
    throw new Error(`The entry ${entry.kind} cannot have the field “${clash}”, which its header has`);
  return entry;
}

export type EntryOf<Definition> =
  Definition extends EntryKind<infer Data, infer Kind> ? EntryHeader<Kind> & Data : never;
