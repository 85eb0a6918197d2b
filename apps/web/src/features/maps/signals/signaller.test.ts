import type { Signal } from '@offcuff/table';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Signaller } from './signaller';

const dragTo = (x: number): Signal => ({ kind: 'drag', sceneId: 's', moves: [{ tokenId: 't', x, y: 0 }] });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a drag goes out twenty times a second, and ends on its last place', () => {
  const sent: Signal[] = [];
  const signaller = new Signaller((signal) => sent.push(signal));
  for (let step = 0; step < 199; step++) {
    signaller.hold(dragTo(step));
    vi.advanceTimersByTime(5);
  }
  expect(sent).toHaveLength(20);
  signaller.send(dragTo(500));
  vi.advanceTimersByTime(5_000);
  expect(sent.slice(20)).toEqual([dragTo(500)]);
});

test('a drag that is held still is said again every second', () => {
  const sent: Signal[] = [];
  new Signaller((signal) => sent.push(signal)).hold(dragTo(1));
  vi.advanceTimersByTime(2_500);
  expect(sent).toEqual([dragTo(1), dragTo(1), dragTo(1)]);
});
