import * as z from 'zod';
import { isSecret, type Profile } from './character';

/** A character as named in an entry or a prompt, with how much of it was secret at the time. */
export const mentionSchema = z.object({
  characterId: z.string().nullable(),
  name: z.string(),
  veil: z.enum(['numbers', 'all']).optional(),
});

export type Mention = z.infer<typeof mentionSchema>;

const UNSEEN: Mention = { characterId: null, name: 'Something unseen', veil: 'all' };

export function mention(character: Profile): Mention {
  const { id, name, numbersHidden } = character;
  if (isSecret(character)) return { characterId: id, name, veil: 'all' };
  return numbersHidden ? { characterId: id, name, veil: 'numbers' } : { characterId: id, name };
}

/** Replaces each mention in some data. Its schema says where they are, by using or extending `mentionSchema` there. */
function mapMentions<Data>(schema: z.core.$ZodType, data: Data, change: (one: Mention) => Mention): Data {
  if (typeof data !== 'object' || data === null) return data;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return mapMentions(def.innerType, data, change);
  if (def.type === 'array')
    return (data as unknown[]).map((item) => mapMentions(def.element, item, change)) as Data;
  if (def.type === 'union') {
    const option = def.options.find((one) => z.safeParse(one, data).success);
    return option ? mapMentions(option, data, change) : data;
  }
  if (def.type !== 'object') return data;
  if (def.shape.veil === mentionSchema.shape.veil) return change(data as unknown as Mention) as Data;
  const fields = Object.entries(data).map(([key, value]: [string, unknown]) => {
    const field = Object.hasOwn(def.shape, key) ? def.shape[key] : undefined;
    return [key, field ? mapMentions(field, value, change) : value];
  });
  return Object.fromEntries(fields) as Data;
}

/** Brings every mention up to date. */
export function refreshMentions<Data>(
  schema: z.ZodType<Data>,
  data: Data,
  find: (id: string) => Profile | undefined,
): Data {
  return mapMentions(schema, data, (stale) => {
    const { veil, ...rest } = stale;
    const character = stale.characterId === null ? undefined : find(stale.characterId);
    return character ? { ...rest, ...mention(character) } : stale;
  });
}

/** Names each character as an earlier form of the same data did. */
export function withMentionsOf<Data>(schema: z.ZodType<Data>, data: Data, earlier: Data): Data {
  const before = mentionsIn(schema, earlier);
  return mapMentions(schema, data, (one) => {
    const { veil, ...rest } = one;
    const old = before.find(({ characterId }) => characterId !== null && characterId === one.characterId);
    return old ? { ...rest, name: old.name, ...(old.veil && { veil: old.veil }) } : one;
  });
}

export function mentionsIn<Data>(schema: z.ZodType<Data>, data: Data): Mention[] {
  const found: Mention[] = [];
  mapMentions(schema, data, (one) => {
    found.push(one);
    return one;
  });
  return found;
}

function hidesSomeone(data: unknown): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return ('veil' in data && data.veil === 'all') || Object.values(data).some(hidesSomeone);
}

/** Replaces every mention of a hidden character, however deep, so that no rule can forget to. */
export function maskMentions<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (!hidesSomeone(data)) return data;
  if (Array.isArray(data)) return data.map(maskMentions) as Data;
  if ('veil' in data && data.veil === 'all') return UNSEEN as Data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, maskMentions(value)])) as Data;
}
