import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UvttParser } from './read';

function split(text: string, pieceLength = 65_536) {
  const parser = new UvttParser();
  const bytes: Buffer[] = [];
  for (let at = 0; at < text.length; at += pieceLength)
    bytes.push(parser.push(text.slice(at, at + pieceLength)));
  return { rest: parser.end(), image: Buffer.concat(bytes) };
}

const SPELLINGS: ((base64: string) => string)[] = [
  (base64) => base64,
  (base64) => base64.replaceAll('/', '\\/'),
  (base64) => base64.replaceAll('+', '\\u002B').replaceAll('=', '\\u003d'),
  (base64) => base64.replace(/.{76}/g, '$&\\r\\n'),
  (base64) => base64.replaceAll('=', '').replaceAll('+', '-').replaceAll('/', '_'),
  (base64) => `data:image\\/png;base64,${base64}`,
];

test('the image and the rest come out whole, however they are spelled and wherever the pieces end', () => {
  const cases = fc.record({
    image: fc.uint8Array({ maxLength: 300, size: 'max' }).map((bytes) => Buffer.from(bytes)),
    before: fc.json(),
    after: fc.json(),
    spell: fc.constantFrom(...SPELLINGS),
    pieceLength: fc.integer({ min: 1, max: 100 }),
  });
  fc.assert(
    fc.property(cases, ({ image, before, after, spell, pieceLength }) => {
      const file = (value: string) => `{"before":${before},\r\n "image" : "${value}", "after":${after}}`;
      const rest: unknown = JSON.parse(file(''));
      expect(split(file(spell(image.toString('base64'))), pieceLength)).toEqual({ image, rest });
    }),
    { numRuns: 500 },
  );
});

test('only the outermost “image” is the picture', () => {
  const rest = {
    a: { image: 'no!' },
    b: 'image',
    c: '"image":"',
    images: 'no!',
    d: ['image', 'no!'],
    image: '',
  };
  expect(split(JSON.stringify({ ...rest, image: 'AQID' }))).toEqual({ rest, image: Buffer.of(1, 2, 3) });
});

test.each([
  '{"image":"AQID',
  '{"image":"AQID"',
  '{"image":"AQ\\u00"}',
  '{"image":"AQID","image":"AQID"}',
  '{} {}',
])('%s is damaged', (text) => {
  expect(() => split(text)).toThrow('damaged or cut short');
});

test.each([
  ['values', '[],'],
  ['text', ' '],
])('endless %s beside the image is refused while it is read', (_what, filler) => {
  const parser = new UvttParser();
  parser.push('{"line_of_sight":[');
  expect(() => {
    for (let pieces = 0; pieces < 250; pieces++) parser.push(filler.repeat(100_000));
  }).toThrow('100,000 points and take 20 MB');
});
