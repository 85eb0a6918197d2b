import { isSecret, type Profile } from './character';

/** A character as named in an entry or a prompt, with how much of it was secret at the time. */
export interface Mention {
  characterId: string | null;
  name: string;
  veil?: 'numbers' | 'all';
}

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
