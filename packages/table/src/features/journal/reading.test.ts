import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutSecrets } from '../../core/secret-passages';
import { mergeEdits } from './merge';
import { afterGmsEdit, afterReadersEdit, asReadBy, withCommentsClosed } from './reading';
import { tidyPageText } from './saving';

const knows = (target: string) => target === 'Inn';

test.each([
  ['The cook %%is the killer%% smiles.', 'The cook smiles.'],
  ['The cook %%is the killer%%.', 'The cook.'],
  ['One\n\n%%\nhidden\n\nlines\n%%\n\nTwo', 'One\n\nTwo'],
  ['One\n\n> [!SECRET]- Title\n> hidden\n>\n> more\nlazy\n\nTwo', 'One\n\nTwo'],
  ['> [!note]\n> Open\n> > [!secret]\n> > hidden\n>\n> Open too', '> [!note]\n> Open\n>\n> Open too'],
  ['- Item\n  > [!secret]\n  > hidden', '- Item'],
  ['One <!-- hidden --> two %% never closed\n\nhidden', 'One two'],
  ['Type `%%` like %%hidden%% so', 'Type `%%` like so'],
  ['```\n50 %% 7\n```\n%%hidden%%\nEnd', '```\n50 %% 7\n```\nEnd'],
  ['```\n%%hidden%%\n```', '```\n```'],
  [
    '[[Lair|the mill]], [[Inn|the inn]], [the well](Hidden%20Way.md), [[Lair]]',
    'the mill, [[Inn|the inn]], the well, [[Lair]]',
  ],
  [
    '| [[Lair\\|mill]] | ![[map.png|300]] [web](https://example.com) |',
    '| mill | ![[map.png|300]] [web](https://example.com) |',
  ],
])('a player reads %j as %j', (text, read) => {
  expect(asReadBy(text, knows)).toBe(read);
});

test('a player’s edit leaves secrets and links where they were', () => {
  const page =
    '# Loot\n\n- A ring %%cursed%%\n- A map of [[Lair|the mill]]\n\n> [!secret]\n> Fake\n\nSpent: 3\n\n%%The end%%';
  const edited = '# Our loot\n\n- Rope\n- A ring\n- A map of the mill, torn\n\nSpent: 5\nOwed: 1';
  expect(afterReadersEdit(page, knows, edited)).toBe(
    '# Our loot\n\n- Rope\n- A ring %%cursed%%\n- A map of [[Lair|the mill]], torn\n\n> [!secret]\n> Fake\n\nSpent: 5\nOwed: 1\n\n%%The end%%',
  );
});

test.each([
  ['on the last line', 'One\n- Oil %%S%%', 'Two\n- Oil', 'Two\n- Oil %%S%%'],
  ['above a new last line', '- Oil %%S%%', '- Oil\n- Rope', '- Oil %%S%%\n- Rope'],
  ['that was never closed', '- Oil %%S', '- Oil\n- Rope', '- Oil\n- Rope\n\n%%S'],
  ['on a reworded line', '- Rng %%S%%\n- Map', '- Ring\n- Map', '- Ring %%S%%\n- Map'],
  ['on a line that is joined to the next', 'A ring %%S%%\nof gold', 'A ring of gold', 'A ring %%S%% of gold'],
  ['whose line loses its first word', 'Map\nOil %%S%% and rope', 'Map\nand rope', 'Map\nand rope\n\n%%S%%'],
  ['above a deleted line', '- Ring %%S%%\n- Map', '- Ring', '- Ring %%S%%'],
  ['below a deleted line', '- Map\n- Ring %%S%%\n- Oil', '- Ring\n- Oil', '- Ring %%S%%\n- Oil'],
  ['that ends a deleted item', '- A ring %%S%%\n- A map', '- A map', '- A map\n\n%%S%%'],
  ['that opens a deleted line', 'One\n%%S%% Two\nThree', 'One\nThree', 'One\nThree\n\n%%S%%'],
  ['in a deleted paragraph', 'One.\n\nTwo. %%S%%\n\nThree.', 'One.\n\nThree.', 'One.\n\nThree.\n\n%%S%%'],
  ['in a deleted row', '| Cellar | 3 |\n| Lamp | 4 %%S%% |', '| Cellar | 33 |', '| Cellar | 33 |\n\n%%S%%'],
])('a secret %s is never joined to other words by a player’s edit', (_where, text, edited, after) => {
  expect(afterReadersEdit(text, knows, edited)).toBe(after);
});

test.each([
  [
    'deletes one',
    ['Miller is kind.', 'Priest is old.'],
    '- Miller is kind. %%1%%\n- Priest is old. %%3%%\n\n%%2%%',
  ],
  [
    'swaps two',
    ['Smith is loud.', 'Miller is kind.', 'Priest is old.'],
    '- Smith is loud. %%2%%\n- Miller is kind. %%1%%\n- Priest is old. %%3%%',
  ],
  [
    'swaps two and rewords both',
    ['Smith is shy.', 'Miller is sly.', 'Priest is old.'],
    '- Smith is shy. %%2%%\n- Miller is sly. %%1%%\n- Priest is old. %%3%%',
  ],
  [
    'rewords one and deletes the next',
    ['Miller is sly.', 'Priest is old.'],
    '- Miller is sly. %%1%%\n- Priest is old. %%3%%\n\n%%2%%',
  ],
  [
    'moves one to where another was',
    ['Priest is old.', 'Smith is loud.'],
    '- Priest is old. %%3%%\n- Smith is loud. %%2%%\n\n%%1%%',
  ],
  [
    'adds one above one that they reword',
    ['Miller is kind.', 'Baker is tall.', 'Smith is shy.', 'Priest is old.'],
    '- Miller is kind. %%1%%\n- Baker is tall.\n- Smith is shy. %%2%%\n- Priest is old. %%3%%',
  ],
  [
    'rewords one and adds one below',
    ['Miller is kind.', 'Smith is shy.', 'Baker is tall.', 'Priest is old.'],
    '- Miller is kind. %%1%%\n- Smith is shy. %%2%%\n- Baker is tall.\n- Priest is old. %%3%%',
  ],
])('secrets stay with their own lines when a player %s', (_what, lines, after) => {
  const text = '- Miller is kind. %%1%%\n- Smith is loud. %%2%%\n- Priest is old. %%3%%';
  expect(afterReadersEdit(text, knows, lines.map((line) => `- ${line}`).join('\n'))).toBe(after);
});

const VILLAGE = [
  '## Mill\n\n%%1%%\n\nThe wheel turns. The loft is locked. %%2%%',
  '## Church\n\n> [!secret]\n> 3\n\nThe door is shut.',
  '## Inn\n> [!secret]\n> 4\n\nIt is warm.',
];

test.each([
  ['types a space at the end of a line', 'locked.', 'locked. ', 'locked. %%2%%', 'locked. %%2%% '],
  [
    'ends a line with a hard break',
    'locked.',
    'locked.  \nReally.',
    'locked. %%2%%',
    'locked. %%2%%  \nReally.',
  ],
  ['splits a line', 'turns. ', 'turns. \n', 'turns. ', 'turns. \n'],
  ['deletes the paragraph below a callout', 'The door is shut.\n\n', '', 'The door is shut.\n\n', ''],
  ['renames a heading', '## Church', '## Chapel', '## Church', '## Chapel'],
])('no secret moves when a player %s', (_what, old, typed, stored, after) => {
  const text = VILLAGE.join('\n\n');
  expect(afterReadersEdit(text, knows, withoutSecrets(text).replace(old, typed))).toBe(
    text.replace(stored, after),
  );
});

test('secrets with lines of their own follow the line above them, or go to the end alone', () => {
  const [mill = '', church = '', inn = ''] = VILLAGE;
  const after = (edited: string) => afterReadersEdit(VILLAGE.join('\n\n'), knows, withoutSecrets(edited));
  expect(after([church, mill, inn].join('\n\n'))).toBe([church, mill, inn].join('\n\n'));
  expect(after([mill, inn].join('\n\n'))).toBe([mill, inn, '> [!secret]\n> 3'].join('\n\n'));
  expect(after([mill, church, '## Inn\nBeds: 4'].join('\n\n'))).toBe(
    [mill, church, '## Inn\nBeds: 4', '> [!secret]\n> 4'].join('\n\n'),
  );
});

test('whatever a player types in one section, the secrets of the others stay where they are', () => {
  const keys = fc.array(fc.constantFrom(' ', '\n', 'a', '.', '- '), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.nat(2), fc.nat(50), keys, (index, at, pressed) => {
      const sections = VILLAGE.map(withoutSecrets);
      const own = sections[index] ?? '';
      const place = 4 + (at % (own.length - 3));
      const edited = sections.with(index, own.slice(0, place) + pressed.join('') + own.slice(place));
      const after = afterReadersEdit(VILLAGE.join('\n\n'), knows, tidyPageText(edited.join('\n\n')));
      for (const other of VILLAGE.toSpliced(index, 1)) expect(after).toContain(other);
    }),
    { seed: 21, numRuns: 2_000 },
  );
});

test('however a player reorders and deletes lines, each that is left keeps its own secret', () => {
  const lines = Array.from({ length: 8 }, (_, n) => `- Guest${n} is here. %%${n}%%`);
  fc.assert(
    fc.property(fc.shuffledSubarray(lines, { minLength: 1 }), (left) => {
      const after = afterReadersEdit(lines.join('\n'), knows, withoutSecrets(left.join('\n')));
      expect(after.split('\n\n')[0]).toBe(left.join('\n'));
    }),
    { seed: 21, numRuns: 300 },
  );
});

const open = fc.constantFrom(
  'a',
  'b ',
  ' c',
  '\n',
  '\n\n',
  '- ',
  '> ',
  '`',
  '\n```\n',
  '%',
  '[[',
  ']]',
  '|',
  '[[Inn|x]]',
  '-->',
);
const secret = fc.constantFrom(
  '%%S1%%',
  ' %%S2\n\nS3%% ',
  '\n\n> [!secret]\n> S4\n\n',
  '\n%%S5%%\n',
  '<!--S6-->',
  '[[S7|words]]',
);
const typed = fc.oneof(
  { weight: 5, arbitrary: open },
  { weight: 1, arbitrary: fc.constantFrom('%%', '<!--', '\n> [!secret]\n') },
);
const textOf = (part: fc.Arbitrary<string>) =>
  fc.array(part, { maxLength: 14, size: 'max' }).map((parts) => tidyPageText(parts.join('')));
const page = textOf(fc.oneof(open, open, secret)).filter((text) => !/S\d/.test(asReadBy(text, knows)));
const splice = fc.tuple(fc.nat(60), fc.nat(6), textOf(typed));
const spliced = (text: string, [at, remove, insert]: [number, number, string]) =>
  tidyPageText(text.slice(0, at) + insert + text.slice(at + remove));

test('whatever a player types, they neither see nor destroy a secret, and read what they would without it', () => {
  fc.assert(
    fc.property(page, splice, (text, edit) => {
      const edited = spliced(asReadBy(text, knows), edit);
      const after = afterReadersEdit(text, knows, edited);
      expect(asReadBy(after, knows)).not.toMatch(/S\d/);
      expect(after.match(/S[1-6]/g)?.sort()).toEqual(text.match(/S[1-6]/g)?.sort());
      if (asReadBy(text, knows) === withoutSecrets(text) && after !== text)
        expect(withoutSecrets(after).trim()).toBe(withoutSecrets(withCommentsClosed(edited)).trim());
    }),
    { seed: 19, numRuns: 5_000 },
  );
});

test.each([
  ['different lines', 'a\nb\nc', 'A\nb\nc', 'a\nB\nc', 'A\nB\nc', false],
  [
    'different words',
    '- [ ] ten gold',
    '- [x] ten gold',
    '- [ ] ten gold coins',
    '- [x] ten gold coins',
    false,
  ],
  ['the end of a list', '- a', '- a\n- b', '- a\n- c', '- a\n- b\n- c', false],
  ['the same change', 'a', 'b', 'b', 'b', false],
  ['the same word', 'a\n10 gold\nz', 'a\n12 gold\nz', 'a\n7 gold\nz', 'a\n12 gold\n7 gold\nz', true],
  ['a line that the other deleted', 'a\nb\nz', 'a\nz', 'a\nb!\nz', 'a\nb!\nz', true],
])('two edits of %s are both kept', (_what, base, theirs, mine, text, collided) => {
  expect(mergeEdits(base, theirs, mine)).toEqual({ text, collided });
});

test('two GMs who change the line that opens a secret do not uncover it', () => {
  const merged = afterGmsEdit(
    '%% two\nkiller\n%%\nOpen',
    '%% three\nkiller\n%%\nOpen',
    '%% one\nkiller\n%%\nOpen',
  );
  expect(merged).toMatch(/two[^]*three/);
  expect(withoutSecrets(merged)).not.toMatch(/killer|two|three/);
});
