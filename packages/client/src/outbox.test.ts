import { expect, test, vi } from 'vitest';
import { memoryStorage } from './platform';
import { openTab, snapshot } from './testing/fake-server';

const FORBIDDEN = { code: 'forbidden', message: 'No.' } as const;

function liveTab(...parameters: Parameters<typeof openTab>) {
  const tab = openTab(...parameters);
  tab.server.snapshot(snapshot());
  return tab;
}

test('rolls wait for the snapshot, then go one at a time and in order', async () => {
  const tab = openTab();
  const answers = Promise.all([tab.roll('d4'), tab.roll('d6')]);
  expect([tab.sent(), tab.client.unsent]).toEqual([[], 2]);

  tab.server.snapshot(snapshot());
  expect(tab.sent()).toMatchObject([{ formula: 'd4' }]);
  tab.answer({ error: FORBIDDEN });
  expect(tab.sent()).toMatchObject([{ formula: 'd4' }, { formula: 'd6' }]);
  tab.answer({ seq: 6 });
  expect(await answers).toEqual([{ refusal: FORBIDDEN }, { value: { seq: 6 } }]);
  expect([tab.storage.keys(), tab.client.unsent]).toEqual([[], 0]);
});

test('dice-free commands go together, each naming the one before, and are settled in order', async () => {
  const tab = liveTab();
  const settled: string[] = [];
  const answers = ['one', 'two', 'three'].map((text) => tab.say(text).then(() => settled.push(text)));
  const [one, two] = tab.sent();
  expect(tab.sent().map(({ follows }) => follows)).toEqual([null, one?.id, two?.id]);

  tab.posts[2]?.acknowledge({ seq: 8 });
  tab.posts[1]?.acknowledge({ error: FORBIDDEN });
  tab.posts[0]?.acknowledge({ seq: 6 });
  await Promise.all(answers);
  expect([settled, tab.sent().length, tab.storage.keys()]).toEqual([['one', 'two', 'three'], 3, []]);
});

test('a command that may draw dice goes alone, with the hash that the one before it left', () => {
  const tab = liveTab();
  void Promise.all([tab.say('one'), tab.say('I hit for [[d6]]'), tab.say('two'), tab.say('three')]);
  expect(tab.sent()).toHaveLength(1);
  tab.server.update({ seq: 6, entries: [], put: [{ id: 'dice:ana', type: 'dice', hash: 'second hash' }] });
  tab.answer({ seq: 6 });
  expect(tab.sent().slice(1)).toMatchObject([{ fair: { hash: 'second hash' }, follows: null }]);
  tab.answer({ seq: 7 });
  expect(tab.sent()).toHaveLength(4);
});

test('after one is turned back the rest wait, and then go again from it, one at first', () => {
  const tab = liveTab();
  void Promise.all(['one', 'two', 'three'].map(tab.say));
  for (const post of tab.posts.slice(1)) post.acknowledge({ error: { code: 'rate-limited', message: '' } });
  tab.posts[0]?.acknowledge({ seq: 6 });
  void tab.say('four');
  expect(tab.sent()).toHaveLength(3);

  tab.clock.advance(250);
  expect(tab.sent().slice(3)).toMatchObject([{ text: 'two', follows: null }]);
  tab.answer({ seq: 7 });
  expect(tab.sent().slice(4)).toMatchObject([{ text: 'three', follows: null }, { text: 'four' }]);
});

test('a long queue is sent a window at a time, and all of the window again after a reconnect', () => {
  const tab = liveTab();
  for (let count = 0; count < 100; count++) void tab.say(String(count));
  expect(tab.sent()).toHaveLength(32);
  tab.server.lost();
  tab.server.snapshot(snapshot());
  expect(tab.sent().slice(32)).toEqual(tab.sent().slice(0, 32));
});

test('a roll that another tab has sent and had answered gets no second nonce', async () => {
  const first = openTab();
  const answer = first.roll('d6');
  const second = liveTab(first.storage);
  expect(second.sent()).toMatchObject([{ formula: 'd6', fair: {} }]);
  second.answer({ seq: 6 });

  first.server.snapshot(snapshot());
  expect(first.sent()).toEqual([{ ...second.sent()[0], fair: undefined }]);
  first.answer({ seq: 6 });
  expect(await answer).toEqual({ value: { seq: 6 } });
});

test('an outbox that release 0.1.0 left is sent, with the nonce that it had', () => {
  const storage = memoryStorage();
  const first = { type: 'chat.say', text: 'one', id: 'a', fair: { hash: 'old hash', nonce: 'old nonce' } };
  const second = { type: 'chat.say', text: 'two', id: 'b' };
  storage.set(
    'offcuff:outbox:table:ana:0000000000000001:a',
    JSON.stringify({ command: first, posted: true }),
  );
  storage.set(
    'offcuff:outbox:table:ana:0000000000000002:b',
    JSON.stringify({ command: second, posted: false }),
  );
  expect(liveTab(storage).sent()).toMatchObject([first, { ...second, follows: 'a' }]);
});

test('the hash and nonce are fixed at the first sending, not before it and not again', () => {
  const tab = liveTab();
  void Promise.all([tab.roll('d4'), tab.roll('d6')]);
  tab.server.lost();
  tab.server.snapshot(snapshot({}, 'second hash'));
  tab.answer({ seq: 6 });

  const [first, again, next] = tab.sent();
  expect(first?.fair?.hash).toBe('first hash');
  expect(again).toEqual(first);
  expect(next?.fair?.hash).toBe('second hash');
  expect(next?.fair?.nonce).not.toBe(first?.fair?.nonce);
});

test.each(['rate-limited', 'unavailable'] as const)('“%s” is retried, less and less often', async (code) => {
  const tab = liveTab();
  const answer = tab.say('one');
  for (const [tries, rest] of [250, 500, 1_000, 2_000, 4_000, 5_000, 5_000].entries()) {
    tab.answer({ error: { code, message: 'Later.' } });
    tab.clock.advance(rest - 1);
    expect(tab.sent()).toHaveLength(tries + 1);
    tab.clock.advance(1);
    expect(tab.sent()[tries + 1]).toEqual(tab.sent()[0]);
  }
  tab.answer({ seq: 6 });
  expect(await answer).toEqual({ value: { seq: 6 } });
});

test('a fault that lasts is told of, and a passing one is not', () => {
  const tab = liveTab();
  const told = [];
  tab.client.on('delayed', ({ message }) => told.push(message));
  void tab.say('one');
  for (const [tries, rest] of [250, 500, 1_000, 2_000].entries()) {
    tab.answer({ error: { code: 'unavailable', message: `Disk full ${tries}.` } });
    tab.clock.advance(rest);
  }
  expect(told).toEqual(['Disk full 3.']);
});

test('an unanswered command is sent again, and its second answer is not taken for the next one’s', () => {
  const tab = liveTab();
  void Promise.all([tab.roll('d4'), tab.roll('d6')]);
  tab.clock.advance(10_000);
  tab.posts[0]?.acknowledge({ seq: 6 });
  tab.posts[1]?.acknowledge({ seq: 6 });
  expect(tab.sent()).toMatchObject([{ formula: 'd4' }, { formula: 'd4' }, { formula: 'd6' }]);
  expect(tab.client.unsent).toBe(1);
});

test('after a reload the same commands go out in order, and a refusal is still reported', () => {
  const before = liveTab();
  void Promise.all([before.roll('d4'), before.roll('d6')]);
  before.client.close();

  const after = openTab(before.storage);
  const refused = vi.fn();
  after.client.on('refused', refused);
  after.server.snapshot(snapshot({}, 'second hash'));
  after.answer({ seq: 6 });
  after.answer({ error: FORBIDDEN });
  expect(after.sent()).toMatchObject([before.sent()[0], { formula: 'd6' }]);
  expect(refused.mock.calls).toEqual([[FORBIDDEN]]);
  expect(after.storage.keys()).toEqual([]);
});

test('the order survives reloads even if the clock goes back', () => {
  const first = openTab();
  first.clock.advance(60_000);
  void first.say('one');
  void openTab(first.storage).say('two');
  expect(liveTab(first.storage).sent()).toMatchObject([{ text: 'one' }, { text: 'two' }]);
});

test('two tabs that both hold a command send it with one id and one nonce', () => {
  const first = openTab();
  void first.say('one');
  const second = liveTab(first.storage);
  first.server.snapshot(snapshot());
  expect(first.sent()).toHaveLength(1);
  expect(first.sent()).toEqual(second.sent());
});

test('a command that was refused in its own tab is not tried again by another', () => {
  const first = liveTab();
  void first.say('one');
  const second = openTab(first.storage);
  first.answer({ error: FORBIDDEN });
  second.server.snapshot(snapshot());
  expect([second.sent(), second.client.unsent, second.storage.keys()]).toEqual([[], 0, []]);
});

test('another seat’s commands, and damaged ones, are not sent', () => {
  const ben = openTab(memoryStorage(), 'table:ben');
  void ben.say('Ben’s');
  ben.storage.set('offcuff:outbox:table:ana:1:x', '{"comm');
  const ana = liveTab(ben.storage);
  void ana.say('Ana’s');
  expect(ana.sent()).toMatchObject([{ text: 'Ana’s' }]);
});

test('commands still go out when the storage is full', async () => {
  const tab = liveTab({
    ...memoryStorage(),
    set() {
      throw new Error('Quota exceeded');
    },
  });
  const answer = tab.say('one');
  tab.answer({ seq: 6 });
  expect(await answer).toEqual({ value: { seq: 6 } });
});

test('a command too large to send is refused without being sent', async () => {
  const tab = liveTab();
  expect((await tab.say('é'.repeat(500_001))).refusal?.code).toBe('limit');
  expect(tab.sent()).toEqual([]);
});

test('being dismissed refuses what is waiting and what comes after, and hangs up', async () => {
  const tab = liveTab();
  const waiting = [tab.roll('d4'), tab.roll('d6')];
  const refusal = { code: 'unauthorized', message: 'Gone.' } as const;
  tab.server.dismissed(refusal);
  tab.server.lost();
  expect(await Promise.all([...waiting, tab.roll('three')])).toEqual(Array(3).fill({ refusal }));
  expect([tab.client.status, tab.storage.keys(), tab.sent().length]).toEqual(['dismissed', [], 1]);
  expect(tab.close).toHaveBeenCalled();
});
