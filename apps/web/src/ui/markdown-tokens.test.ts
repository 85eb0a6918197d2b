import type { Token } from 'marked';
import { expect, test } from 'vitest';
import { markdownTokens } from './markdown-tokens';

function drawn(tokens: Token[]): string {
  return tokens
    .map((token) => {
      if (token.type === 'link') return `<${token.href}>`;
      const inner = 'tokens' in token && token.tokens ? drawn(token.tokens) : token.raw;
      return token.type === 'em' || token.type === 'strong' ? `{${inner}}` : inner;
    })
    .join('');
}

test.each([
  ['2*3*4 = 24', '2*3*4 = 24'],
  ['2**3**4', '2**3**4'],
  ['> 1d6*2 or 1d8*2', '1d6*2 or 1d8*2'],
  ['**so 2*3*4**', '{so 2*3*4}'],
  ['take *3* of **4** (*now*)', 'take {3} of {4} ({now})'],
  ['https://a.example/Bell_(x)', '<https://a.example/Bell_(x)>'],
  ['https://a.example/Bell_(x_(y)).', '<https://a.example/Bell_(x_(y))>.'],
  ['see https://a.example/1) too', 'see <https://a.example/1)> too'],
  ['(see https://a.example/1)', '(see <https://a.example/1>)'],
  ['(see https://a.example/b_(x_(y)))', '(see <https://a.example/b_(x_(y))>)'],
])('%s is drawn as %s', (typed, shown) => {
  expect(drawn(markdownTokens(typed))).toBe(shown);
});

test.each(['|', '\\|'])('a row of a table is not cut at the %s of a link', (bar) => {
  const raw = `| Omen | Where |\n|-|-|\n| A [[Study${bar}desk]] | north |`;
  const link = { type: 'table-link', raw: '[[Study|desk]]' };
  expect([...markdownTokens(raw)]).toMatchObject([
    { type: 'table', raw, rows: [[{ tokens: [{ text: 'A ' }, link] }, { text: 'north' }]] },
  ]);
});
