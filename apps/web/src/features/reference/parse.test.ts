import { expect, test } from 'vitest';
import { EVERY_GAME, MARKS, parseRules } from './parse';

const pages = import.meta.glob<string>('../../../../../docs/rules/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const PAGE = `# A game

Only the docs have this.

## Rolls

### AB-1 Roll

Roll under AB-10, and see AB-10 again.

## Extras

### AB-10 Luck

| Die | Luck |
| --- | --- |

### Order

**Ruling:** AB-1 comes first.
`;

test.each(['\n', '\r\n'])(
  'a page with %j line ends gives its rules in order, under their chapters',
  (end) => {
    const rules = parseRules(PAGE.replaceAll('\n', end));
    expect(rules.map(({ chapter, id, title }) => [chapter, id, title])).toEqual([
      ['Rolls', 'AB-1', 'Roll'],
      ['Extras', 'AB-10', 'Luck'],
      ['Extras', 'Order', 'Order'],
    ]);
    expect(rules[1]?.text).toBe(`| Die | Luck |${end}| --- | --- |`);
  },
);

test('a cross-reference becomes the title of its rule, and is listed once', () => {
  expect(parseRules(PAGE)[0]).toMatchObject({
    text: 'Roll under *Luck*, and see *Luck* again.',
    related: [{ id: 'AB-10', title: 'Luck' }],
  });
});

test('a reference to a rule that is not there is an error', () => {
  expect(() => parseRules('### AB-1 Roll\nSee AB-2.')).toThrow('refers to AB-2');
});

test.each(Object.entries(pages))('%s numbers its rules in order, and shows no id', (_, page) => {
  const rules = parseRules(page);
  const numbers = rules.flatMap(({ id }) => /-(\d+)$/.exec(id)?.[1] ?? []).map(Number);
  expect(numbers).toEqual(numbers.map((_number, place) => place + 1));
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
  expect(rules.length).toBeGreaterThan(0);
  for (const { chapter, title, text } of rules) {
    expect([chapter, title, text]).not.toContain('');
    expect(`${chapter} ${title} ${text}`).not.toMatch(/[A-Z]{2}-\d/);
  }
});

test('what holds in every game, and the meaning of each mark, are found in the README', () => {
  expect(EVERY_GAME.map(({ title }) => title)).toContain('The GM can overrule anything');
  expect(MARKS).toMatch(/Ruling:[^]*Option:[^]*House:/);
});
