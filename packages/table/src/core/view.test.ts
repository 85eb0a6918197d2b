import type { Character, Prompt } from '@offcuff/rules';
import { SYSTEMS } from '@offcuff/rules/systems';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { TestTable } from '../testing/test-table';
import { apply } from './records';
import { View } from './view';

const newTable = () => new TestTable(SYSTEMS[0] as (typeof SYSTEMS)[number], 1);
const viewOf = (table: TestTable, who: string) => new View(table.state, table.game, table.viewer(who));
const lastChanged = ({ commits }: TestTable) => commits.at(-1)?.body.changes.map(({ id }) => id) ?? [];

function placeCharacter({ state }: TestTable, fields: Partial<Character>): void {
  const character = {
    id: 'mara',
    type: 'character',
    name: 'Mara',
    status: 'active',
    ownerId: null,
    ...fields,
  };
  state.records.set('mara', character as Character);
}

test('applying each difference keeps a copy equal to a view made afresh', () => {
  const table = newTable();
  const ben = table.seat('Ben').id;
  const watchers = ['GM', 'Ana', 'spectator'].map((who) => {
    const view = viewOf(table, who);
    return { who, view, copy: new Map(view.records().map((record) => [record.id, record])) };
  });
  const steps = [
    () => table.join('Cy'),
    () => table.do('GM', 'seat.rename', { seatId: ben, name: 'Benno' }),
    () => table.do('GM', 'invite.replace', { invite: 'player' }),
    () => table.do('GM', 'table.lock', { locked: true }),
    () => table.do('GM', 'seat.remove', { seatId: ben }),
  ];
  for (const step of steps) {
    step();
    for (const { who, view, copy } of watchers) {
      apply(copy, view.advance(lastChanged(table)));
      expect([...copy.values()]).toEqual(table.view(who));
    }
  }
});

test('a change that a viewer may not see makes no difference, not even an id', () => {
  const table = newTable();
  const [gm, ana] = [viewOf(table, 'GM'), viewOf(table, 'Ana')];
  table.do('GM', 'invite.replace', { invite: 'player' });
  expect(gm.advance(lastChanged(table))).toMatchObject({ put: [{ id: 'invites' }] });
  expect(ana.advance(lastChanged(table))).toEqual({});

  const ben = table.seat('Ben').id;
  table.do('GM', 'seat.remove', { seatId: ben });
  expect(ana.advance(lastChanged(table))).toEqual({ drop: [ben, `dice:${ben}`] });
});

test('a record that becomes hidden is dropped, and comes back when shown', () => {
  const table = newTable();
  placeCharacter(table, {});
  const view = viewOf(table, 'Ana');
  placeCharacter(table, { hidden: true });
  expect(view.advance(['mara'])).toEqual({ drop: ['mara'] });
  placeCharacter(table, { hidden: true, name: 'Still hidden' });
  expect(view.advance(['mara'])).toEqual({});
  placeCharacter(table, {});
  expect(view.advance(['mara'])).toMatchObject({ put: [{ name: 'Mara' }] });
});

test('a record that the commit never touched is sent when what it depends on changes, every time', () => {
  const table = newTable();
  const kind = { schema: z.object({}), title: () => 'A question', waiting: () => 'to answer' };
  vi.spyOn(table.game.prompts, 'get').mockReturnValue(kind);
  const prompt = { id: 'question', type: 'prompt', waitsFor: { characterId: 'mara' }, data: {} };
  table.state.records.set('question', prompt as Prompt);
  placeCharacter(table, {});
  const view = viewOf(table, 'Ana');

  for (const [owner, type] of [
    ['Ana', 'prompt'],
    ['Ben', 'wait'],
    ['Ana', 'prompt'],
  ] as const) {
    placeCharacter(table, { ownerId: table.seat(owner).id });
    expect(view.advance(['mara']).put).toContainEqual(expect.objectContaining({ id: 'question', type }));
  }
});
