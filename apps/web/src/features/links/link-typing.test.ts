import { PageNames, type LinkTarget } from '@offcuff/table';
import { expect, test } from 'vitest';
import { byName, linkBegun, linkTo } from './link-typing';
import { withoutLinks } from './plain-text';

const page = (id: string, title: string, folder = ''): LinkTarget => ({
  id,
  kind: 'page',
  title,
  folder,
  aliases: [],
});

test('a link is being typed only between its brackets, before any words of its own', () => {
  expect(linkBegun('See [[Ol', 8)).toEqual({ start: 4, end: 8, name: 'Ol' });
  expect(linkBegun('[[Old]] x', 4)).toEqual({ start: 0, end: 7, name: 'Ol' });
  expect([linkBegun('[[Old]] x', 9), linkBegun('[[Old|mi', 8), linkBegun('[[Old|mill]]', 4)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('names that start as typed come first, whatever their accents', () => {
  const pages = [page('a', 'Old Élan'), page('b', 'Élan the Bold'), page('c', 'Mill')];
  expect(byName(pages, 'elan').map(({ id }) => id)).toEqual(['b', 'a']);
});

test('a completed link leads to what was chosen, even if its name is shared or could be rolled', () => {
  const pages = [page('a', 'Inn'), page('b', 'Inn', 'Town'), page('c', '2d6'), page('d', 'Clue #1')];
  const names = new PageNames(pages);
  const links = pages.map((one) => linkTo(one, (name) => names.find(name)));
  expect(links).toEqual(['[[Inn]]', '[[Town/Inn|Inn]]', '[2d6](./c)', '[Clue #1](./d)']);
  expect(withoutLinks(links.join(', '))).toBe('Inn, Inn, 2d6, Clue #1');
});
