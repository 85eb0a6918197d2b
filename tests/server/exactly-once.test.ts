import { expect, test } from 'vitest';
import { roll, say } from '../support/guest';
import { gate, testServers } from '../support/test-server';

const serve = testServers();

test('a command sent again, by any road, gets its first answer and takes effect once', async () => {
  const { ana, ben } = await (await serve()).table();
  const watching = await ben.tab();
  const command = roll('10d1000');
  const first = await ana.do(command);
  await ben.do(say('In between'));

  expect(await ana.do(command)).toEqual(first);
  expect(await (await ana.tab()).send(command)).toEqual({ seq: first.seq });
  await watching.flush();
  expect(watching.all('update').map(({ seq }) => seq)).toEqual([4, 5]);
});

test('copies of a command that arrive together take effect once', async () => {
  const { ana } = await (await serve()).table();
  const tab = await ana.tab();
  const command = roll('10d1000');
  const answers = await Promise.all([ana.do(command), tab.send(command), ana.do(command), tab.send(command)]);
  expect(answers).toMatchObject(Array(4).fill({ seq: 4 }));
  expect((await ana.view()).seq).toBe(4);
});

test('a command whose socket dropped before the answer is not repeated after reconnecting', async () => {
  const server = await serve();
  const { ana } = await server.table();
  const writing = gate();
  server.faults.append = (batch) => writing.pass().then(() => server.real.append(batch));
  const tab = await ana.tab();
  const command = say('Once');
  tab.socket.emit('command', command);
  await writing.reached;
  tab.socket.disconnect();
  writing.open();

  expect(await (await ana.tab()).send(command)).toEqual({ seq: 4 });
  expect(await ana.chat()).toEqual(['Once']);
});

test('a restarted server gives the first answer too', async () => {
  const before = await serve();
  const { ana } = await before.table();
  const command = roll('10d1000');
  const first = await ana.do(command);
  await before.close();
  expect(await ana.at(await serve()).do(command)).toEqual(first);
});

test('an id used again for something else is refused with 409', async () => {
  const { ana } = await (await serve()).table();
  await ana.do(say('One thing', { id: 'same' }));
  for (const other of [say('Another', { id: 'same' }), roll('not dice', { id: 'same' })]) {
    expect(await ana.post(other)).toMatchObject({ status: 409, body: { error: { code: 'id-reused' } } });
  }
  expect(await ana.chat()).toEqual(['One thing']);
});

test('ids belong to a seat, so two seats may use the same one', async () => {
  const { ana, ben } = await (await serve()).table();
  await ana.do(say('Mine', { id: '1' }));
  await ben.do(say('And mine', { id: '1' }));
  expect(await ana.chat()).toEqual(['Mine', 'And mine']);
});

test('a retry of a command that would now be refused gets its first answer', async () => {
  const { gm, ana, ben } = await (await serve()).table();
  const whisper = say('Goodbye', { to: [ben.seatId] });
  const first = await ana.do(whisper);
  await gm.do({ type: 'seat.remove', seatId: ben.seatId });
  expect(await ana.do(whisper)).toEqual(first);
  expect((await ana.post({ ...whisper, id: 'new' })).status).toBe(404);
});

test('a retry is projected afresh, so a demoted GM no longer sees their blind roll', async () => {
  const { gm, ana } = await (await serve()).table();
  await gm.do({ type: 'seat.role', seatId: ana.seatId, role: 'gm' });
  const command = roll('d6', { visibility: 'blind' });
  expect((await ana.do(command)).entries[0]).toHaveProperty('total');
  await gm.do({ type: 'seat.role', seatId: ana.seatId, role: 'player' });
  expect(JSON.stringify(await ana.do(command))).not.toMatch(/total|faces/);
});

test('a refused command does not use up its id', async () => {
  const { ana } = await (await serve()).table();
  expect((await ana.post(say('', { id: 'again' }))).status).toBe(400);
  expect((await ana.post(say('Now with words', { id: 'again' }))).status).toBe(200);
});
