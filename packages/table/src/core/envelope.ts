import { LIMITS, hashOf, read, refuse, type Refusal } from '@offcuff/rules';
import * as z from 'zod';

const ID_RULE = `A command needs an id of 1 to ${LIMITS.commandId} characters.`;
const MAX_DEPTH = 20;
/** PostgreSQL can store neither a null character nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

const commandId = z.string(ID_RULE).min(1, ID_RULE).max(LIMITS.commandId, ID_RULE);

export const envelopeSchema = z.looseObject({
  id: commandId,
  type: z.string('A command needs a type, such as “chat.say”.').max(100),
  fair: z.object({ hash: z.string().max(128), nonce: z.string().min(1).max(128) }).optional(),
  /** The sender's unanswered command before this one, or null for none. Either way, a refusal is then stored. */
  follows: commandId.nullable().optional(),
});

export type Envelope = z.infer<typeof envelopeSchema>;

export function readEnvelope(body: unknown): Envelope {
  requireStorable(body);
  return read(envelopeSchema, body);
}

export function requireStorable(value: unknown, depth = 0): void {
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    refuse('That text holds a character that cannot be saved. Retype it and try again.', 'invalid');
  }
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) refuse('That is nested too deeply to be a command.', 'invalid');
  if (ArrayBuffer.isView(value)) refuse('A command is JSON, and cannot hold binary data.', 'invalid');
  for (const key of Object.keys(value)) {
    requireStorable(key);
    requireStorable((value as Record<string, unknown>)[key], depth + 1);
  }
}

/** A refusal may quote text that it has cut short, in the middle of a surrogate pair. */
export function storableRefusal(refusal: Refusal): Refusal {
  return JSON.parse(JSON.stringify(refusal), (_key, value: unknown) =>
    typeof value === 'string' ? value.split(UNSTORABLE).join('') : value,
  ) as Refusal;
}

export function commandKey(seatId: string, { id }: Pick<Envelope, 'id'>, hash = hashOf): string {
  return hash(`${seatId}:${id}`).slice(0, 32);
}

/** Blind to key order, and to `fair` and `follows`, which a retry may renew without asking for anything new. */
export function commandDigest(command: Envelope, hash = hashOf): string {
  return hash(canonical(command, ['fair', 'follows'])).slice(0, 16);
}

function canonical(value: unknown, omitted: readonly string[] = []): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item)).join()}]`;
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields).filter((key) => !omitted.includes(key) && fields[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(fields[key])}`)
    .join()}}`;
}
