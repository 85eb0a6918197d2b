import { expect, test } from 'vitest';
import { readText } from './read-text';

test.each(['Zoë', 'Łucja', '李', 'Ana 🎲', 'Ana'])(
  'the name %s survives in a file that is mostly a portrait',
  async (name) => {
    const text = JSON.stringify({ portrait: 'iVBORw0KGgo+/'.repeat(20_000), name });
    const units = `\ufeff${text}`.split('').map((unit) => unit.charCodeAt(0));
    const littleEndian = Uint8Array.from(units.flatMap((unit) => [unit & 0xff, unit >> 8]));
    const bigEndian = Uint8Array.from(units.flatMap((unit) => [unit >> 8, unit & 0xff]));
    for (const bytes of [text, `\ufeff${text}`, littleEndian, bigEndian])
      expect(await readText(new Blob([bytes]))).toBe(text);
  },
);
