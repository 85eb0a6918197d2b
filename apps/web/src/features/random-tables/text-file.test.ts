import { expect, test } from 'vitest';
import { textOfFile } from './text-file';

const open = (bytes: Iterable<number>) => textOfFile(new Blob([Uint8Array.from(bytes)]));

test.each(['1;Café', 'Bjørn\nÅsa', 'W6;Ergebnis\n1;Wölfe'])(
  '%j is read from UTF-8, UTF-16 and Windows-1252',
  async (text) => {
    const codes = Array.from(text, (letter) => letter.charCodeAt(0));
    const files = [
      new TextEncoder().encode(text),
      [0xef, 0xbb, 0xbf, ...new TextEncoder().encode(text)],
      [0xff, 0xfe, ...codes.flatMap((code) => [code, 0])],
      [0xfe, 0xff, ...codes.flatMap((code) => [0, code])],
      codes.flatMap((code) => [0, code]),
      codes,
    ];
    for (const bytes of files) expect(await open(bytes)).toEqual({ value: text });
  },
);

test('a list that starts as a bitmap does is still text', async () => {
  expect(await open(new TextEncoder().encode('BMW\nŠkoda'))).toEqual({ value: 'BMW\nŠkoda' });
});

test.each([
  [[0x50, 0x4b, 3, 4, 20, 0, 6, 8], 'Save it as CSV'],
  [[32, 10], 'is empty'],
  [new Uint8Array(500_001).fill(120), 'At most 500,000 characters'],
])('file %# is turned away', async (bytes, words) => {
  expect((await open(bytes)).refusal?.message).toContain(words);
});
