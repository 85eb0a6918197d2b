/** Text as a search compares it, so that “elan” finds “Élan”. */
export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").toLowerCase();
}

/** What a reader wants of the log. An entry must pass all that is set. */
export interface LogFilter {
  /** Each of these words must be somewhere in its text. */
  q?: string | undefined;
  kind?: 'rolls' | 'chat' | undefined;
  characterId?: string | undefined;
  session?: number | undefined;
}
