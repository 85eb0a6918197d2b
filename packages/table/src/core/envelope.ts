import { LIMITS, hashOf, read, refuse } from '@offcuff/rules';
import * as z from 'zod';

const ID_RULE = `A command needs an id of 1 to ${LIMITS.commandId} characters.`;
const MAX_DEPTH = 20;
/** PostgreSQL can store neither a null character nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

export const envelopeSchema = z.looseObject({
  id: z.string(ID_RULE).min(1, ID_RULE).max(LIMITS.commandId, ID_RULE),
  type: z.string('A command needs a type, such as “chat.say”.').max(100),
  fair: z.object({ hash: z.string().max(128), nonce: z.string().min(1).max(128) }).optional(),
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
  for (const [key, inner] of Object.entries(value)) {
    requireStorable(key);
    requireStorable(inner, depth + 1);
  }
}

export function commandKey(seatId: string, { id }: Envelope, hash = hashOf): string {
  return hash(`${seatId}:${id}`).slice(0, 32);
}

/** Blind to key order, and to `fair`, which a retry may renew without asking for anything new. */
export function commandDigest(command: Envelope, hash = hashOf): string {
  return hash(canonical(command, 'fair')).slice(0, 16);
}

function canonical(value: unknown, omitted?: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item)).join()}]`;
  const fields = value as Record<string, unknown>;
  const keys = Object.keys(fields).filter((key) => key !== omitted && fields[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(fields[key])}`)
    .join()}}`;
}
