import { attempt, coverageFaults, rangeLabel } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { decodeFile } from './decode';
import { readRandomTable } from './read';

function read(text: string): string {
  const { value, refusal } = attempt(() => readRandomTable(text));
  if (refusal) return refusal.message;
  return [value.dice, ...value.rows.map((row) => `${rangeLabel(row)}=${row.text}`)].join(' ');
}

test.each([
  ['1-2 Wolves\n3–5 Rain, hard\n6 Fog'],
  ['1—2. Wolves\n3 − 5) Rain, hard\n6+: Fog'],
  ['- 1-2: Wolves\n- **3 to 5** Rain, hard\n- 6 - Fog'],
  ['d6,Result\r\n1-2,Wolves\r\n3-5,"Rain, hard"\r\n6,Fog\r\n'],
  ['\uFEFFsep=;\nOn the road;\n;\nW6;Result\n1-2;Wolves\n\n3-5;Rain, hard\n6;Fog\n;\n'],
  ['1-2\tWolves\n3-5\t"Rain,\nhard"\n6\tFog'],
  ['Result,Roll\nWolves,1-2\n"Rain, hard",\'3-5\nFog,6.0'],
  [',d6,Result\n0,1-2,Wolves\n1,3-5,"Rain, hard"\n2,6,Fog'],
  ['# Road\n\n| 1d6 | What |\n|:--|---|\n| 1-2 | Wolves |\n| 3-5 | Rain, hard |\n| 6 | Fog |'],
  ['1-2 Wolves\n3-5 Rain,\nhard\n6 Fog'],
])('reads %j', (text) => {
  expect(read(text)).toBe('d6 1–2=Wolves 3–5=Rain, hard 6=Fog');
});

test.each([
  ['Wolves, hungry\n\nRain, hard', 'd2 1=Wolves, hungry 2=Rain, hard'],
  ['Weather\n• Sun\n• Rain', 'd2 1=Sun 2=Rain'],
  ['Result\n"Sun, hot"\nRain', 'd2 1=Sun, hot 2=Rain'],
  ['Name,Price\nRope,10\nLamp,5', 'd2 1=Rope · 10 2=Lamp · 5'],
  ['```csv\nName\nSun\nRain\n```', 'd2 1=Sun 2=Rain'],
  ['1. Sun\n1. Rain', 'd2 1=Sun 2=Rain'],
  ['1 Sun\n2 Rain', 'd2 1=Sun 2=Rain'],
  ['1- Sun\n2- Rain', 'd2 1=Sun 2=Rain'],
  ['"Run!" she says\nRain', 'd2 1="Run!" she says 2=Rain'],
  ['2 goblins\n5 rats', 'd2 1=2 goblins 2=5 rats'],
  ['2d6 goblins\n2-5 rats\nAn ogre', 'd3 1=2d6 goblins 2=2-5 rats 3=An ogre'],
  ['01-05 A\n06-95 B\n96-00 C', 'd100 1–5=A 6–95=B 96–100=C'],
  ['01-99 A\n00 B', 'd100 1–99=A 100=B'],
  ['00-49 A\n50-99 B', 'd100-1 0–49=A 50–99=B'],
  ['2-6 A\n7-12 B', '2d6 2–6=A 7–12=B'],
  ['6- A\n7-9 B\n10+ C', '2d6 2–6=A 7–9=B 10–12=C'],
  ['11-36 A\n41-66 B', 'd66 11–36=A 41–66=B'],
  ['d8 + d12\n2-9 A\n10+ B', 'd8+d12 2–9=A 10–20=B'],
  ['d66\nA\nB\nC\nD\nE\nF\nG', 'd66 11=A 12=B 13=C 14=D 15=E 16=F 21=G'],
])('reads %j as %s', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test('a list of 66 gives each row a chance, which d66 would not', () => {
  const reading = readRandomTable(Array.from({ length: 66 }, (_, at) => `Name ${at}`).join('\n'));
  expect([reading.dice, coverageFaults(reading)]).toEqual(['1d66', []]);
});

test('a title is offered as the name', () => {
  expect(readRandomTable('On the road (2d6)\n2-12 Rain')).toMatchObject({
    title: 'On the road',
    dice: '2d6',
  });
});

test.each(['5-Mar', 'Mar-05', '3/5/2026', '2026-03-05', '03. Mai', '46086'])(
  '%s is named as a date',
  (date) => {
    expect(read(`d6;Result\n\n1;"Two\nlines"\n${date};Rain\n6;Fog`)).toMatch(
      new RegExp(`^Line 5: “${date}” .* date\\. Type the range again`),
    );
  },
);

test.each([
  ['1-Feb Wolves\n3-May Rain', 'Line 1: “1-Feb” looks like'],
  ['d6,Result\n', 'There are no rows yet.'],
  ['d6,Result\n1-2,\n3-6,', 'ranges but no results'],
  ['1,A\n5-3,B', 'Line 2: “5-3” runs backwards. Write it as 3-5.'],
  ['d6,Result\nl-2,A\n3,B\n4,C', 'Line 2: “l-2” is not a range.'],
  ['1,A\n,B\n3,C', 'Line 2: the range is missing.'],
  ['d2\nA\nB\nC', 'd2 can pick among 2 rows, but there are 3.'],
  ['A\n'.repeat(1_001), 'at most 1,000 rows'],
  ['x'.repeat(500_001), 'At most 500,000 characters'],
])('refusal %#', (text, message) => {
  expect(read(text)).toContain(message);
});

test('files are decoded as UTF-8, UTF-16 or Windows-1252, and a workbook is turned away', () => {
  const text = '1;Café';
  const codes = Array.from(text, (letter) => letter.charCodeAt(0));
  const files = [
    [0xef, 0xbb, 0xbf, ...new TextEncoder().encode(text)],
    [0xff, 0xfe, ...codes.flatMap((code) => [code, 0])],
    codes.flatMap((code) => [0, code]),
    codes,
  ];
  for (const bytes of files) expect(decodeFile(Uint8Array.from(bytes))).toBe(text);
  expect(() => decodeFile(Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0, 6, 8))).toThrow('Save it as CSV');
});
