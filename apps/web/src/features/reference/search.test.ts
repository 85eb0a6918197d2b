import { expect, test } from 'vitest';
import grinPage from '../../../../../docs/rules/wicked-grin.md?raw';
import { parseRules } from './parse';
import { searchRules } from './search';

const rules = parseRules(`## Rolls
### AB-1 Recovery
Pumped dice come back at the GM's word.
### AB-2 Pumping
Take dice from a **second** trait.
### AB-3 Specialties
Worth +2, as in a café.
`);

test.each([
  [' ', ['Recovery', 'Pumping', 'Specialties']],
  ['pumped', ['Pumping', 'Recovery']],
  ['SPECIALTY', ['Specialties']],
  ['second dice', ['Pumping']],
  ['gm’s', ['Recovery']],
  ['cafe (', ['Specialties']],
  ['rait', []],
])('searching for %j finds %j', (query, titles) => {
  expect(searchRules(rules, query).map(({ title }) => title)).toEqual(titles);
});

test.each([
  ['damage', 'Conflict'],
  ['fight', 'Conflict'],
  ['initiative', 'Conflict'],
  ['rumor', 'Rumours'],
  ['rumours', 'Rumours'],
  ['healing', 'Recovery'],
  ['loot', 'Treasure'],
])('the everyday word %j has %j among its first finds', (query, title) => {
  const found = searchRules(parseRules(grinPage), query);
  expect(found.slice(0, 3).map((rule) => rule.title)).toContain(title);
});
