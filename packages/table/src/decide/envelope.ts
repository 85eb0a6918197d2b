import { LIMITS, hashOf, refuse, read } from '@offcuff/rules';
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

export function commandKey(seatId: string, { id }: Envelope): string {
  return hashOf(`${seatId}:${id}`).slice(0, 32);
}

/** Blind to key order, and to `fair`, which a retry may renew without asking for anything new. */
export function commandDigest(command: Envelope): string {
  const canonical = JSON.stringify({ ...command, fair: undefined }, (_key, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)))
      : value,
  );
  return hashOf(canonical).slice(0, 16);
}
