import { LIMITS, attempt, hashOf } from '@offcuff/rules';
import { SYSTEMS } from '@offcuff/rules/systems';
import { describe, expect, test } from 'vitest';
import { actorOf } from '../../core/table';
import { TestTable } from '../../testing/test-table';
import { admit } from './admit';
import { invitationOf } from './invitation';
import { issueLink } from './links';
import { identify, readToken } from './tokens';

const newTable = () => new TestTable(SYSTEMS[0] as (typeof SYSTEMS)[number]);

function link(table: TestTable, who: string, whose: string): string {
  const actor = actorOf(table.seat(who));
  const { decision, answer } = issueLink(
    table.state,
    table.game,
    actor,
    table.seat(whose).id,
    table.context(),
  );
  table.commit('seat.link', null, decision);
  return answer.code;
}

function use(table: TestTable, invite: string): string {
  const { decision, answer } = admit(table.state, table.game, { invite }, table.context());
  table.commit('seat.join', null, decision);
  return answer.token;
}

/** A link as 0.1.0 stored it. */
function storedLink(table: TestTable, whose: string, rescue: boolean): string {
  const code = `${table.state.id}.${table.chance.secret()}`;
  const keys = table.all('keys').find(({ seatId }) => seatId === table.seat(whose).id);
  keys?.links.push({ hash: hashOf(code), rescue });
  return code;
}

function working(table: TestTable, codes: string[]): boolean[] {
  return codes.map((code) => !attempt(() => invitationOf(table.state, code)).refusal);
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

test('a second link to a player’s seat leaves the first working, and using either ends both', () => {
  const table = newTable();
  const codes = [link(table, 'GM', 'Ana'), link(table, 'GM', 'Ana')];
  expect(working(table, codes)).toEqual([true, true]);
  use(table, codes[0]);
  expect(working(table, codes)).toEqual([false, false]);
});

describe.each([
  ['removed', 'seat.remove', {}],
  ['made a player', 'seat.role', { role: 'player' }],
])('when a co-GM is %s', (_fate, type, fields) => {
  const withCoGm = () => {
    const table = newTable();
    return table.do('GM', 'seat.role', { seatId: table.seat('Ben').id, role: 'gm' });
  };

  test('the links that they made to other seats end, and nobody else’s do', () => {
    const table = withCoGm();
    const codes = [link(table, 'Ben', 'Ana'), link(table, 'GM', 'Ana'), link(table, 'Ana', 'Ana')];
    const own = link(table, 'Ben', 'Ben');
    table.do('GM', type, { seatId: table.seat('Ben').id, ...fields });
    expect(working(table, [...codes, own])).toEqual([false, true, true, type === 'seat.role']);
  });

  test('so do stored links that name no maker and could be theirs', () => {
    const table = withCoGm().join('Cy');
    const codes = [
      storedLink(table, 'Ana', true),
      storedLink(table, 'Ana', false),
      storedLink(table, 'GM', true),
    ];
    table.do('GM', 'seat.remove', { seatId: table.seat('Cy').id });
    expect(working(table, codes)).toEqual([true, true, true]);
    table.do('GM', type, { seatId: table.seat('Ben').id, ...fields });
    expect(working(table, codes)).toEqual([false, true, true]);
  });
});

test('signing a GM’s lost device out ends the links that it could have made', () => {
  const table = newTable();
  const codes = [link(table, 'GM', 'Ana'), link(table, 'Ana', 'Ana')];
  expect(working(table.fork().do('GM', 'seat.signOutOthers'), codes)).toEqual([false, true]);
  use(table, storedLink(table, 'GM', true));
  expect(working(table, codes)).toEqual([false, true]);
});

test('a seat’s open links are listed for it and the GM, and either can cancel one', () => {
  const table = newTable();
  const seatId = table.seat('Ana').id;
  const codes = [storedLink(table, 'Ana', true), link(table, 'GM', 'Ana'), link(table, 'Ana', 'Ana')];
  const listed = (who: string) =>
    table.view(who).flatMap((seen) => (seen.type === 'links' ? seen.links : []));
  expect(listed('GM').map(({ rescue, makerId }) => [rescue, makerId])).toEqual([
    [true, undefined],
    [true, table.seat('GM').id],
    [false, seatId],
  ]);
  expect([listed('Ana'), listed('Ben'), listed('spectator')]).toEqual([listed('GM'), [], []]);

  const [old, gms] = listed('GM').map(({ id }) => ({ seatId, linkId: id }));
  expect(table.refused('Ben', 'seat.cancelLink', old)).toMatch(/Only the GM/);
  table.do('GM', 'seat.cancelLink', old).do('Ana', 'seat.cancelLink', gms);
  expect(working(table, codes)).toEqual([false, false, true]);
  expect(table.last('note', 'Ben').text).toBe('Ana cancelled a link to their own seat.');
  expect(table.refused('GM', 'seat.cancelLink', old)).toMatch(/already been used or cancelled/);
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
