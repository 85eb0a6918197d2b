import type { Game } from '../game/game';
import { LIMITS } from '../limits';
import { refuse } from '../refusal';
import { figure } from '../words';

/** Something about a foe that a spreadsheet's column can hold. */
export interface FoeField {
  key: string;
  label: string;
  /** Other headings that mean it. Case, punctuation, a plural and a number at the end do not matter. */
  headings?: readonly string[];
  /** More than one column can hold it. */
  repeats?: true;
  /** A cell to show as an example. */
  example?: string;
}

export interface FoeCell {
  text: string;
  /** Its column's heading, or else its field's label. */
  heading: string;
}

export interface FoeRow {
  name: string;
  /** The row's cells that hold a field. Empty ones are left out. */
  cells(key: string): FoeCell[];
}

export interface FoeColumns<G extends Game = Game> {
  /** A row with no headings is read as a name, and then these in order. */
  fields: readonly FoeField[];
  /** Refuses with a sentence that names the cell. */
  plan(row: FoeRow): G['plan'];
  /** A plan in a few words, for the preview. */
  gist(plan: G['plan']): string;
}

/** Browsers call it too, so it must use no schema. */
export type FoeColumnsAt<G extends Game = Game> = (table: Pick<G, 'options' | 'board'>) => FoeColumns<G>;

export function headingKey(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]s\b|\(.*\)|[^\p{L}\p{N}#]/gu, '')
    .replace(/(?<=\p{L})s?#?\d{0,3}$/u, '');
}

export function cellFault({ heading, text }: FoeCell, message: string): never {
  refuse(`${heading}: “${text.replace(/^(.{40}).+/su, '$1…')}” ${message}`, 'invalid');
}

/** Spreadsheets write 3 as `3.0` or `3,00`, and people as `+3`. `3,000` could be either of two numbers. */
export function numberIn(text: string): number | undefined {
  const [, digits] =
    /^'?([+-]? ?\d{1,9})(?:[.,]00?)?$/.exec(text.normalize('NFKC').replace(/[−–]/, '-')) ?? [];
  return digits === undefined ? undefined : Number(digits.replace(' ', ''));
}

export function wholeIn(cell: FoeCell, lowest: number, highest: number, value = numberIn(cell.text)): number {
  return value !== undefined && value >= lowest && value <= highest
    ? value
    : cellFault(cell, `needs a whole number from ${figure(lowest)} to ${figure(highest)}.`);
}

/** The number in a field that only one column holds. */
export function wholeOr(usual: number, [cell]: FoeCell[], lowest: number, highest: number): number {
  return cell ? wholeIn(cell, lowest, highest) : usual;
}

export function wordsIn(cell: FoeCell | undefined): string {
  const words = cell?.text.replace(/\s+/g, ' ') ?? '';
  if (cell && Array.from(words).length > LIMITS.name)
    cellFault(cell, `is longer than ${LIMITS.name} characters.`);
  return words;
}

/** The things in some cells, parted by commas, semicolons or line breaks outside brackets. */
export function itemsIn(cells: FoeCell[]): FoeCell[] {
  const items = cells.flatMap(({ text, heading }) =>
    (numberIn(text) === undefined ? (text.match(/(?:\([^()]{0,200}\)|[^,;\n])+/g) ?? []) : [text])
      .filter((item) => item.trim())
      .map((item) => ({ heading, text: item.trim() })),
  );
  if (items.length > LIMITS.listItems)
    refuse(`A foe can have at most ${LIMITS.listItems} of anything.`, 'limit');
  return items;
}

export interface Rated {
  cell: FoeCell;
  name: string;
  rating: number | undefined;
}

/** Reads `Claws (3)`, `Claws 3`, `Claws: 3` or `Claws +3`. A bare number is named by its column's heading. */
export function ratedIn(cells: FoeCell[]): Rated[] {
  return itemsIn(cells).map((cell) => {
    const words = wordsIn(cell);
    const bare = numberIn(words);
    if (bare !== undefined) return { cell, name: wordsIn({ ...cell, text: cell.heading }), rating: bare };
    const [, name = words, bracketed, plain] =
      /^(.+?)(?::? ?[([] ?([+−-]?\d+) ?(?:d6?|dice)? ?[)\]]|(?:: ?| |(?=\+))([+−-]?\d+)(?:d6?)?)\.?$/i.exec(
        words,
      ) ?? [];
    if (/[([][+−-]?\d|\d[.,]\d*$/.test(name))
      cellFault(cell, 'cannot be read. Write it as in Claws (3), Hide (2).');
    return { cell, name, rating: numberIn(bracketed ?? plain ?? '') };
  });
}
