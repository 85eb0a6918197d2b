import { secretsOf } from '@offcuff/table';
import { describe, expect, it } from 'vitest';
import { pageTokens } from './page-tokens';
import { partsOf, unmarked } from './parts';

const partsIn = (text: string) => [...partsOf(text, secretsOf(text))];
const drawn = (text: string) =>
  JSON.stringify(partsIn(text).map(pageTokens), (key, value: unknown) => (key === 'raw' ? undefined : value));

describe('a page’s parts', () => {
  it.each([
    '%%a%% ',
    '%%a%%\n',
    '> [!secret]\n> a\n\nb\n\n',
    '- [ ] a <!-- b -->\n',
    'a ![[b.png]] %%c\n\nd%% ',
  ])('lose nothing of a long run of %j, and mark exactly its secrets', (piece) => {
    const text = piece.repeat(3_000);
    const parts = partsIn(text);
    expect(parts.map((part) => unmarked(part.text, part.marks)).join('')).toBe(text);
    const marks = parts.flatMap((part) => part.marks);
    expect(marks.every(({ start, raw }) => text.startsWith(raw, start))).toBe(true);
    expect(marks.filter(({ kind }) => kind === 'secret').map(({ raw }) => raw)).toEqual(
      secretsOf(text).map(({ start, end }) => text.slice(start, end).trim()),
    );
  });

  it.each(['*a ', '[', '> ', '- ', '<a ', '`a``'])('leave a flood of %j as it was typed', (piece) => {
    expect(new Set(partsIn(piece.repeat(20_000)).map(({ form }) => form))).toEqual(new Set(['plain']));
  });

  it('carry a table’s head, and a block of code, into the next part', () => {
    const types = (text: string) => partsIn(text).map((part) => pageTokens(part)[0]?.type);
    expect(types(`| a | b |\n| - | - |\n${'| 1 | 2 |\n'.repeat(3_000)}`)).toEqual(['table', 'table']);
    expect(types(`\`\`\`\n${'# a\n\n'.repeat(6_000)}\`\`\``)).toEqual(['code', 'code']);
  });

  it('find dice in words, but not in names or code', () => {
    const text = 'Take 2d6 + 1, [[1d8]] or `dice: d20`, in 3d.png, mod4, [[Room 2]] and\n\n```\nd12\n```';
    expect(drawn(text).match(/(?<="formula":")[^"]+/g)).toEqual(['2d6 + 1', '1d8', 'd20']);
  });

  it('read a vault’s entities, block ids, quoted lists and picture tags', () => {
    const text = drawn('---\nkin: ["Ada", "Bo"]\n---\nIt&rsquo;s 2 &#215; 3 &#xE000; ^a1b2c3');
    expect(text).toContain('"Ada, Bo"');
    expect(text).toContain('"It’s 2 × 3 &#xE000;"');
    const tags =
      '<center><img src="old%20map.png" width="90"></center> <img src="https://example.invalid/a.png">';
    expect(partsIn(tags)[0]?.marks).toMatchObject([{ kind: 'picture', name: 'old map.png', shown: '90' }]);
  });
});
