import type { Profile } from './character';

/** A character as named in an entry or a prompt, with how much of it was secret at the time. */
export interface Mention {
  characterId: string | null;
  name: string;
  veil?: 'numbers' | 'all';
}

const UNSEEN: Mention = { characterId: null, name: 'Something unseen', veil: 'all' };

export function mention({ id, name, hidden, numbersHidden }: Profile): Mention {
  if (hidden) return { characterId: id, name, veil: 'all' };
  return numbersHidden ? { characterId: id, name, veil: 'numbers' } : { characterId: id, name };
}

/** Replaces every mention of a hidden character, however deep, so that no rule can forget to. */
export function maskMentions<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(maskMentions) as Data;
  if ('veil' in data && data.veil === 'all') return UNSEEN as Data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, maskMentions(value)])) as Data;
}
