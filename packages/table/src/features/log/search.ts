/** Text as it is stored for a search, so that “elan” finds “Élan”. */
export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").toLowerCase();
}

/** What `folded` leaves alone but people type more plainly. Both sides of a search are respelled as it runs. */
export const RESPELLINGS = Object.entries({
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  '\n': ' ',
});

/** Each word of a search, or each phrase that is in quotation marks. */
export function searchTerms(typed: string): string[] {
  const respelled = RESPELLINGS.reduce((text, [from, to]) => text.replaceAll(from, to), folded(typed));
  const found = respelled.replace(/[“”„«»]/g, '"').matchAll(/"([^"]*)"|[^\s"]+/g);
  return Array.from(found, ([word, phrase]) => (phrase ?? word).trim()).filter(Boolean);
}

/** What a reader wants of the log. An entry must pass all that is set. */
export interface LogFilter {
  /** Each of these words, or "quoted phrases", must be somewhere in its text. */
  q?: string | undefined;
  kind?: 'rolls' | 'chat' | undefined;
  /** It is about this character, or names them as a speaker or on either side of a roll. */
  characterId?: string | undefined;
  session?: number | undefined;
}
