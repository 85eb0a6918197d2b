/*
 * Protocol 2 sends an update as lists, without the names of the fields that nearly every update has. That saves a
 * third of a roll's bytes.
 */
import type { Draw, EntryHeader } from '@offcuff/rules';
import { diceId } from './core/dice';
import { entryIdAt, positionOf } from './core/log';
import type { Patch } from './core/records';
import type { SeenRecord } from './features/index';
import type { Update } from './wire';

/** A list cannot leave a place empty, so 0 stands for what is missing. */
type PackedEntry = [
  /** Its place in this commit, or the id of an earlier entry. */
  id: number | string,
  kind: string,
  at: number,
  session: number,
  text: string,
  author: [seatId: string, name: string, color: number] | 0,
  proof: [secret: string, nonce: string, draws: Draw[], from?: number] | 0,
  otherFields: object,
];

export type PackedUpdate = [
  seq: number,
  entries: PackedEntry[],
  nextDice?: [seatId: string, hash: string] | 0,
  otherChanges?: Patch<SeenRecord>,
];

const DICE_PREFIX = diceId('');

function packEntry(entry: EntryHeader, commit: number): PackedEntry {
  const { id, seq, kind, at, session, text, author, proof, ...otherFields } = entry;
  return [
    seq === commit ? (positionOf(id)?.n ?? id) : id,
    kind,
    at,
    session,
    text,
    author ? [author.seatId, author.name, author.color] : 0,
    proof
      ? [proof.secret, proof.nonce, proof.draws, ...(proof.from ? ([proof.from] as const) : ([] as const))]
      : 0,
    otherFields,
  ];
}

function unpackEntry(packed: PackedEntry, commit: number): EntryHeader {
  const [place, kind, at, session, text, author, proof, otherFields] = packed;
  const id = typeof place === 'number' ? entryIdAt({ seq: commit, n: place }) : place;
  return {
    id,
    seq: positionOf(id)?.seq ?? commit,
    kind,
    at,
    session,
    ...(author && { author: { seatId: author[0], name: author[1], color: author[2] } }),
    ...(proof && {
      proof: { secret: proof[0], nonce: proof[1], draws: proof[2], ...(proof[3] && { from: proof[3] }) },
    }),
    text,
    ...otherFields,
  };
}

/** The seat and its new hash, if that is all that this edit says. */
function nextDiceIn({ id, edits }: NonNullable<Update['edit']>[number]): [string, string] | undefined {
  const [only] = edits;
  if (!id.startsWith(DICE_PREFIX) || edits.length !== 1 || !only || 'at' in only) return undefined;
  return only.path[0] === 'hash' && typeof only.value === 'string'
    ? [id.slice(DICE_PREFIX.length), only.value]
    : undefined;
}

export function packUpdate({ seq, entries, put, drop, edit = [] }: Update): PackedUpdate {
  const packed = entries.map((entry) => packEntry(entry, seq));
  // A command replaces its roller's secret last.
  const last = edit.at(-1);
  const nextDice = last && nextDiceIn(last);
  const otherEdits = nextDice ? edit.slice(0, -1) : edit;
  if (!put && !drop && otherEdits.length === 0) return nextDice ? [seq, packed, nextDice] : [seq, packed];
  const changes = {
    ...(put && { put }),
    ...(drop && { drop }),
    ...(otherEdits.length > 0 && { edit: otherEdits }),
  };
  return [seq, packed, nextDice ?? 0, changes];
}

export function unpackUpdate([seq, entries, nextDice, otherChanges]: PackedUpdate): Update {
  const update: Update = { seq, entries: entries.map((entry) => unpackEntry(entry, seq)), ...otherChanges };
  if (!nextDice) return update;
  const [seatId, hash] = nextDice;
  const edit = { id: diceId(seatId), edits: [{ path: ['hash'], value: hash }] };
  return { ...update, edit: [...(update.edit ?? []), edit] };
}
