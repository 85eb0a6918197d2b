import { expect, test } from 'vitest';
import { EncodedEvent } from './client-writer';

const AROUND = '42["e",""]'.length;

test.each([
  [125, '817d'],
  [126, '817e007e'],
  [65_535, '817effff'],
  [65_536, '817f0000000000010000'],
])('a frame of %i bytes has the header %s', (bytes, header) => {
  const text = 'é'.padEnd(bytes - AROUND - 1, 'x');
  expect(new EncodedEvent('e', text).frame).toEqual(
    Buffer.concat([Buffer.from(header, 'hex'), Buffer.from(`42["e","${text}"]`)]),
  );
});
