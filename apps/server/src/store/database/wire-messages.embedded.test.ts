import { expect, onTestFinished, test, vi } from 'vitest';
import { WireMessages } from './wire-messages';

function message(type: string, bytes: number): Buffer {
  const whole = Buffer.alloc(type.length + 4 + bytes, 'x');
  whole.writeUInt32BE(4 + bytes, whole.write(type));
  return whole;
}

function cut(sent: Buffer, chunkBytes: number): Buffer[] {
  const messages = new WireMessages();
  return Array.from({ length: Math.ceil(sent.length / chunkBytes) }, (_, n) =>
    messages.add(sent.subarray(n * chunkBytes, (n + 1) * chunkBytes)),
  ).flat();
}

test.each([1, 2, 3, 5, 7, 64, 1_000])('messages come out whole from chunks of %i bytes', (chunkBytes) => {
  const sent = [message('', 20), message('P', 9), message('B', 300), message('S', 0), message('X', 0)];
  expect(cut(Buffer.concat(sent), chunkBytes)).toEqual(sent);
});

test('a large message is copied about once, however many chunks it comes in', () => {
  const sent = Buffer.concat([message('', 20), message('B', 8_000_000), message('S', 0)]);
  const concat = vi.spyOn(Buffer, 'concat');
  onTestFinished(() => concat.mockRestore());
  expect(cut(sent, 65_536)).toHaveLength(3);
  const copied = concat.mock.results.reduce((total, { value }) => total + (value as Buffer).length, 0);
  expect(copied).toBeLessThan(1.1 * sent.length);
});
