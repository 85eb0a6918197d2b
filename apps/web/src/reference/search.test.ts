import { expect, test } from 'vitest';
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
