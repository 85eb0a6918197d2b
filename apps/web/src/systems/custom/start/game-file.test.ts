import { PRESETS } from '@offcuff/rules/custom/presets';
import { expect, test, vi } from 'vitest';
import { readGameFile } from './game-file';

vi.hoisted(() => vi.stubGlobal('location', { href: 'http://localhost/' }));

const GAME = { ...PRESETS[0]?.game, name: 'Épée & señor' };
const TEXT = JSON.stringify(GAME, null, 2);

function utf16(text: string, littleEndian: boolean): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), littleEndian);
  return view.buffer;
}

test.each([
  ['as it was saved', TEXT],
  ['with a byte-order mark and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', utf16(`\uFEFF${TEXT}`, true)],
  ['in big-endian UTF-16', utf16(`\uFEFF${TEXT}`, false)],
])('a game is read %s', async (_name, content) => {
  expect(await readGameFile(new Blob([content]))).toEqual({ value: GAME });
});

test.each([
  ['{\r\n  "kind": "offcuff-game"\r\n  "name": "A"\r\n}', 'line 3, column 3. A comma is missing'],
  ['{ “kind”: 1 }', 'line 1, column 3. Text needs "straight quotes"'],
  ['{ "rolls": [', 'cut short'],
  ['```json\n{}\n```', 'lines that begin with ```'],
  [' \n', 'is empty'],
  ['null', 'not a game’s file'],
  ['{ "kind": "offcuff-character" }', 'a character’s file'],
  ['PK\u0003\u0004 and so on', 'a zip'],
])('%j is refused with its cause', async (content, cause) => {
  expect((await readGameFile(new Blob([content]))).refusal?.message).toContain(cause);
});

test('what is too large or too deep is refused, and a huge file is not read', async () => {
  const huge = new Blob([new Uint8Array(5_000_001)]);
  const read = vi.spyOn(huge, 'arrayBuffer');
  expect((await readGameFile(huge)).refusal?.message).toContain('at most 5 MB');
  expect(read).not.toHaveBeenCalled();
  const long = JSON.stringify({ ...GAME, rules: 'a'.repeat(500_000) });
  expect((await readGameFile(new Blob([long]))).refusal?.message).toContain('at most 500 KB');
  expect((await readGameFile(new Blob(['['.repeat(100_000)]))).refusal?.message).toContain(
    'not a game’s file',
  );
});
