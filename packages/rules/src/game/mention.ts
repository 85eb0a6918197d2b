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

/** Brings every mention up to date, for a prompt that outlasts a character being hidden or shown. */
export function refreshMentions<Data>(data: Data, find: (id: string) => Profile | undefined): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map((item: unknown) => refreshMentions(item, find)) as Data;
  const fields = Object.entries(data);
  const id = 'name' in data && 'characterId' in data ? data.characterId : null;
  const character = typeof id === 'string' ? find(id) : undefined;
  if (character)
    return { ...Object.fromEntries(fields.filter(([key]) => key !== 'veil')), ...mention(character) } as Data;
  return Object.fromEntries(fields.map(([key, value]) => [key, refreshMentions(value, find)])) as Data;
}

/** Every character that some data names, however deep. */
export function mentionsIn(data: unknown): Mention[] {
  if (typeof data !== 'object' || data === null) return [];
  return 'name' in data && 'characterId' in data
    ? [data as Mention]
    : Object.values(data).flatMap(mentionsIn);
}

/** Replaces each mention in some data. Its schema says where they are, by using `mentionSchema` there. */
export function mapMentions<Data>(
  schema: z.core.$ZodType,
  data: Data,
  change: (one: Mention) => Mention,
): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (schema === mentionSchema) return change(data as unknown as Mention) as Data;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return mapMentions(def.innerType, data, change);
  if (def.type === 'array')
    return (data as unknown[]).map((item) => mapMentions(def.element, item, change)) as Data;
  if (def.type === 'union') {
    const option = def.options.find((one) => z.safeParse(one, data).success);
    return option ? mapMentions(option, data, change) : data;
  }
  if (def.type !== 'object') return data;
  const fields = Object.entries(data).map(([key, value]: [string, unknown]) => {
    const field = Object.hasOwn(def.shape, key) ? def.shape[key] : undefined;
    return [key, field ? mapMentions(field, value, change) : value];
  });
  return Object.fromEntries(fields) as Data;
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
