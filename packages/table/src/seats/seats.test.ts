import { LIMITS } from '@offcuff/rules';
import { SYSTEMS } from '@offcuff/rules/systems';
import { expect, test } from 'vitest';
import { TestTable } from '../testing/test-table';
import { admit } from './admit';
import { invitationOf } from './invitation';
import { issueLink } from './links';
import { actorOf, identify, readToken } from './tokens';

const newTable = () => new TestTable(SYSTEMS[0] as (typeof SYSTEMS)[number]);

function link(table: TestTable, who: string, whose: string): string {
  const actor = actorOf(table.seat(who));
  const { outcome, answer } = issueLink(
    table.state,
    table.game,
    actor,
    table.seat(whose).id,
    table.context(),
  );
  table.commit('seat.link', null, outcome);
  return answer.code;
}

function use(table: TestTable, invite: string): string {
  const { outcome, answer } = admit(table.state, table.game, { invite }, table.context());
  table.commit('seat.join', null, outcome);
  return answer.token;
}

test('a player can rename their own seat, and only the GM anyone else’s', () => {
  const table = newTable();
  const seatId = table.seat('Ana').id;
  expect(table.refused('Ben', 'seat.rename', { seatId, name: 'Oaf' })).toMatch(/Only the GM/);
  table.do('Ana', 'seat.rename', { seatId, name: 'Anna' }).do('GM', 'seat.rename', { seatId, name: 'Ann' });
  expect(table.last('note', 'spectator').text).toBe('Anna is now called Ann.');
});

test('nobody can remove or demote whoever opened the table', () => {
  const table = newTable();
  table.do('GM', 'seat.role', { seatId: table.seat('Ana').id, role: 'gm' });
  const seatId = table.seat('GM').id;
  for (const who of ['Ana', 'GM']) {
    expect(table.refused(who, 'seat.remove', { seatId })).toMatch(/opened this table/);
    expect(table.refused(who, 'seat.role', { seatId, role: 'player' })).toMatch(/opened this table/);
  }
});

test('a newcomer takes a colour that nobody has, such as one left by a removed player', () => {
  const table = newTable();
  const { id, color } = table.seat('Ana');
  table.do('GM', 'seat.remove', { seatId: id }).join('Cy').join('Di');
  expect(table.seat('Cy').color).toBe(color);
  expect(new Set(table.all('seat').map((seat) => seat.color)).size).toBe(4);
});

test('a new link to a player’s seat ends the one before it', () => {
  const table = newTable();
  const [first, second] = [link(table, 'GM', 'Ana'), link(table, 'GM', 'Ana')];
  expect(() => invitationOf(table.state, first)).toThrow(/no longer works/);
  expect(invitationOf(table.state, second)).toMatchObject({ to: 'return', rescue: true });
});

test('one device too many signs out the oldest', () => {
  const table = newTable();
  const code = link(table, 'Ana', 'Ana');
  const passes = Array.from({ length: LIMITS.devices + 1 }, () => readToken(use(table, code)));
  const opens = passes.map((pass) => pass !== undefined && identify(table.state, pass) !== undefined);
  expect(opens).toEqual([false, ...Array<boolean>(LIMITS.devices).fill(true)]);
});

test('a seat renamed to another’s name is numbered, as a newcomer is', () => {
  const table = newTable();
  const seatId = table.seat('Ben').id;
  const renamed = (name: string) => table.do('GM', 'seat.rename', { seatId, name }).state.records.get(seatId);
  expect(renamed('ana')).toMatchObject({ name: 'ana 2' });
  expect(renamed('Ana')).toMatchObject({ name: 'Ana 2' });
});
