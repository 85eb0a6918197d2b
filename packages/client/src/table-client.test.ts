import { expect, test, vi } from 'vitest';
import { entry, openTab, snapshot } from './testing/fake-server';

test('the status follows the line, and the table stays readable while it is down', () => {
  const { client, server } = openTab();
  const seen = [client.status];
  client.on('change', () => seen.push(client.status));
  server.snapshot(snapshot());
  server.lost();
  expect(client.replica?.seq).toBe(5);
  server.snapshot(snapshot());
  expect(seen).toEqual(['connecting', 'live', 'offline', 'live']);
});

test('a command is unconfirmed until both its answer and its update have come', () => {
  const { client, server, say, answer } = openTab();
  server.snapshot(snapshot());
  const seen: number[] = [];
  client.on('change', () => seen.push(client.unconfirmed().length));
  void say('one');
  answer({ seq: 6 });
  server.update({ seq: 6, entries: [] });
  expect(seen).toEqual([1, 1, 0]);
});

test('a gap asks for a new snapshot, which replaces everything', () => {
  const { client, server, resync } = openTab();
  server.snapshot(snapshot({ entries: [entry('1.0')] }));
  server.update({ seq: 7, entries: [entry('7.0')] });
  expect(resync).toHaveBeenCalledOnce();
  server.snapshot(snapshot({ seq: 7, entries: [entry('6.0'), entry('7.0')], before: '6.0' }));
  expect(client.replica?.entries.map(({ id }) => id)).toEqual(['6.0', '7.0']);
});

test('a heartbeat asks for a new snapshot only if it shows that an update was lost', () => {
  const { server, resync } = openTab();
  server.snapshot(snapshot());
  server.head({ seq: 5 });
  expect(resync).not.toHaveBeenCalled();
  server.head({ seq: 6 });
  expect(resync).toHaveBeenCalledOnce();
});

test('only a newly written entry is announced, and only once', () => {
  const { client, server } = openTab();
  const announced = vi.fn();
  client.on('entry', announced);
  server.snapshot(snapshot({ entries: [entry('5.0')] }));
  const update = { seq: 6, entries: [entry('5.0', 'rewritten'), entry('6.0')] };
  server.update(update);
  server.update(update);
  expect(announced.mock.calls).toEqual([[entry('6.0')]]);
});

test('an older page asked for twice is added once', async () => {
  const { client, server, fetchPage } = openTab();
  server.snapshot(snapshot({ entries: [entry('5.0')], before: '5.0' }));
  fetchPage.mockResolvedValue({ value: { entries: [entry('4.0')], before: null } });
  await Promise.all([client.loadOlder(), client.loadOlder()]);
  expect(client.replica?.entries.map(({ id }) => id)).toEqual(['4.0', '5.0']);
});

test('a page asked for before a new snapshot is dropped, since the role may have changed', async () => {
  const { client, server, fetchPage } = openTab();
  const newest = snapshot({ entries: [entry('5.0')], before: '5.0' });
  server.snapshot(newest);
  fetchPage.mockResolvedValue({ value: { entries: [entry('4.0', 'for the GM')], before: null } });
  const loading = client.loadOlder();
  server.snapshot(newest);
  await loading;
  expect(client.replica?.entries).toEqual([entry('5.0')]);
});

test('a revealed roll is told of once, even if its page has not been loaded', () => {
  const { client, server } = openTab();
  const told = vi.fn();
  client.on('revealed', told);
  server.snapshot(snapshot({ entries: [entry('5.0')], before: '5.0' }));
  const revealed = [entry('2.0'), entry('5.0')].map((one) => ({ ...one, revealed: true as const }));
  server.update({ seq: 6, entries: revealed });
  server.update({ seq: 7, entries: revealed.map((one) => ({ ...one, text: 'corrected' })) });
  expect(told.mock.calls.flat()).toEqual(revealed);
});
