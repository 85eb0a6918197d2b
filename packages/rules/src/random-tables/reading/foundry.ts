import { refuse } from '../../refusal';
import { cleaned, type Line } from './cells';

/** As it should be. Reading anything else throws, or gives a range that is refused by name. */
interface Exported {
  name?: string;
  formula?: string;
  results: { name?: string; text?: string; description?: string; range: number[] }[];
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };

function plainText(html: string | undefined): string {
  const text = (html ?? '').replace(/<\/?(?:p|br|div|li)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, '');
  return cleaned(text.replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (_, name: string) => ENTITIES[name] ?? ''));
}

/** A roll table that Foundry VTT has exported as JSON, as its name, a heading and a line for each result. */
export function foundryLines(json: string): Line[] {
  try {
    const table = JSON.parse(json.slice(json.indexOf('{'), json.lastIndexOf('}') + 1)) as Exported;
    const rows = table.results.map((one) => [one.range.join(' to '), one.name, one.text, one.description]);
    const lines = [[table.name], [table.formula || 'Roll', 'Result'], ...rows];
    return lines.map((row, at) => ({
      number: at + 1,
      cells: [...new Set(row.map(plainText))],
      heading: at === 1,
    }));
  } catch {
    refuse('That is JSON, but not a whole roll table from Foundry. Export it again.', 'invalid');
  }
}
