import { expect, test } from 'vitest';
import { Replica } from './replica';
import { entry, snapshot } from './testing/fake-server';

const texts = ({ entries }: Replica) => entries.map(({ text }) => text);

test('an update puts and drops records in a new map, and one without any keeps the old map', () => {
  const replica = new Replica(snapshot());
  const first = replica.records;
  replica.take({ seq: 6, entries: [] });
  expect(replica.records).toBe(first);
  replica.take({
    seq: 7,
    entries: [],
    drop: ['dice:ana'],
    put: [{ id: 'dice:ben', type: 'dice', hash: 'h' }],
  });
  expect([[...first.keys()], [...replica.records.keys()]]).toEqual([['dice:ana'], ['dice:ben']]);
});

test('a repeat and a gap both change nothing', () => {
  const replica = new Replica(snapshot());
  expect(replica.take({ seq: 5, entries: [entry('5.0')] })).toBe('repeat');
  expect(replica.take({ seq: 7, entries: [entry('7.0')] })).toBe('gap');
  expect([replica.seq, replica.entries]).toEqual([5, []]);
});

test('a rewritten entry replaces itself, and a revealed one takes its place by number', () => {
  const replica = new Replica(snapshot({ seq: 10, entries: [entry('2.0'), entry('10.0')] }));
  replica.take({ seq: 11, entries: [entry('2.0', 'rewritten'), entry('9.0'), entry('1.0'), entry('11.0')] });
  expect(texts(replica)).toEqual(['1.0', 'rewritten', '9.0', '10.0', '11.0']);
});

test('a rewrite of an entry not yet loaded waits for its page, and wins over that page’s old form', () => {
  const replica = new Replica(snapshot({ entries: [entry('5.0')], before: '5.0' }));
  replica.take({ seq: 6, entries: [entry('1.0', 'revealed'), entry('4.0', 'rewritten')] });
  expect(texts(replica)).toEqual(['5.0']);
  replica.takeOlder({ entries: [entry('3.0'), entry('4.0')], before: '3.0' });
  expect(texts(replica)).toEqual(['3.0', 'rewritten', '5.0']);
  replica.takeOlder({ entries: [entry('2.0')], before: null });
  expect(texts(replica)).toEqual(['revealed', '2.0', '3.0', 'rewritten', '5.0']);
});
