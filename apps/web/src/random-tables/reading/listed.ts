import { refuse } from '@offcuff/rules';
import { filled, type Line } from './cells';

export interface Listed {
  line: number;
  /** What stands where the range or the weight should. */
  label: string;
  text: string;
}

export interface Layout {
  /** Titles and column headings. */
  top: Line[];
  listed: Listed[];
  labels: 'ranges' | 'weights' | 'none';
  /** What may have been misread. */
  notes: string[];
  /** Choices that are most likely right. */
  remarks?: string[];
}

export const BULLET = /^(?:[-*+–—] |[•◦▪‣·●] ?)/;
/** How far down column headings are looked for. */
export const TOP_LINES = 10;

export function joined(cells: string[]): string {
  return cells.filter(Boolean).join(' · ');
}

export function quoted(text: string): string {
  const letters = Array.from(text);
  return `“${letters.length > 30 ? `${letters.slice(0, 30).join('')}…` : text}”`;
}

/** Why a line under the column headings is no row, if it is not. */
export function asideBecause(line: Line, heading: Line | undefined): string | undefined {
  const text = joined(line.cells);
  if (text === joined(heading?.cells ?? [])) return 'repeats the heading';
  if (line.cells.length < 2) return undefined;
  if (/^(?:grand )?(?:total|sum):?(?: · [^\p{L}·]+)+$/iu.test(text)) return 'is a total';
  const units = filled(line).every((cell) => /^(?:\p{Pd}|\(.*\)|\[.*\])$/u.test(cell));
  return units && heading?.number === line.number - 1 ? 'has only units' : undefined;
}

export function fault({ line }: Listed, message: string): never {
  refuse(`Line ${line}: ${message}`, 'invalid');
}
