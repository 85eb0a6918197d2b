import { respelled } from '@offcuff/table';

export interface Result {
  id: string;
  title: string;
  /** Where it is, or the words around what was found. */
  detail?: string | undefined;
  open: () => unknown;
}

const EXCERPT = { before: 40, length: 140 };
const plainTexts = new WeakMap<object, string>();

/** The start of a text, or its part around the first word that was looked for, without Markdown's marks. */
export function excerptOf(text: string, query: string): string {
  const plain = text.replaceAll(/\]\(\.\/\w+\)|[*_#>`|[\]]/g, '').replaceAll(/\s+/g, ' ');
  const [word = ''] = respelled(query).split(/\s+/);
  const start = Math.max(0, respelled(plain).indexOf(word) - EXCERPT.before);
  const near = plain.slice(start, start + EXCERPT.length);
  return start > 0 ? near.replace(/^\S*\s/, '…') : near;
}

/** The records that hold every word. Those with them all in their title come first. */
export function holding<One extends object>(
  records: readonly One[],
  query: string,
  wordsOf: (one: One) => [title: string, text?: string],
): One[] {
  const words = respelled(query).split(/\s+/);
  const holds = (plain: string): boolean => words.every((word) => plain.includes(word));
  const found = records.filter((one) => {
    const plain = plainTexts.get(one) ?? respelled(wordsOf(one).join(' '));
    plainTexts.set(one, plain);
    return holds(plain);
  });
  const inTitle = (one: One): number => Number(holds(respelled(wordsOf(one)[0])));
  return found.sort((one, other) => inTitle(other) - inTitle(one));
}
