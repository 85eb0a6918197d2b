import { expect, test } from 'vitest';
import { attempt } from '../../refusal';
import { coverageFaults } from '../coverage';
import { rangeLabel } from '../random-table';
import { outlineOf, readRandomTable, type Choices } from './read';
import TYPED from './testing/typed-tables.json';

function read(text: string, chosen: Partial<Choices> = {}): string {
  const { value, refusal } = attempt(() => readRandomTable(text, chosen));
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

function said(text: string): string {
  const { notes, remarks } = readRandomTable(text);
  return [...notes, ...remarks].join('\n');
}

test.each([
  ['Foes\nMonster,HP\nOrc,15\nRat,1', [1, 2]],
  ['Foes,\nBy Gwen,\n,\nMonster,HP\nOrc,15\nRat,1', [1, 2, 4]],
  ['# Saved today, by hand\n#foes\nBeast,Wounds\nOrc,15\n// too hard, for now\nRat,1', [1, 2, 3, 5]],
  ['Foes\nOrc,15\nRat,1', [1]],
  ['Name, Price\nOrc, 15\nName, Price\nRat, 1', [1, 3]],
  ['Monster,HP\n,(max)\nOrc,15\nRat,1\nTotal,16', [1, 2, 5]],
  ['Details,,Values\nMonster,Home,Wounds\nOrc,,15\nRat,,1', [1, 2]],
  ['d2,Name,HP\n# was d8\n1,Orc,15\n2,Rat,1', [1, 2]],
  ['Saved,today\nName,Price\nOrc,15\nRat,1', [1, 2]],
  ['d2,Name,HP\n1,Orc,15\n# too hard, for now\n2,Rat,1', [1, 3]],
])('in %j, lines %j are not results, and each is named', (text, skipped) => {
  expect(read(text)).toBe('d2 1=Orc · 15 2=Rat · 1');
  const named = Array.from(said(text).matchAll(/Line (\d+).*(?:was read as|left out)/g), ([, at]) =>
    Number(at),
  );
  expect(named.sort()).toEqual(skipped);
});

test.each([
  ['Foes\n\nOrc\nRat\nBat', 'd3 1=Orc 2=Rat 3=Bat'],
  ['\u001b[32mOrc\u001b[0m\nRat', 'd2 1=Orc 2=Rat'],
  ['Orc\n# later\nRat', 'd2 1=Orc 2=Rat'],
  ['1 Orc\n// later\n2 Rat', 'd2 1=Orc 2=Rat'],
  ['# Foes (d4)\nOrc\nRat', 'd4 1=Orc 2=Rat'],
  ['#red\n#blue\n#1 fan', 'd3 1=#red 2=#blue 3=#1 fan'],
  ['#,Result\n1,Orc\n2,Rat', 'd2 1=Orc 2=Rat'],
  ['1, "Rain, hard"\n2, "A ""dry"" day" ', 'd2 1=Rain, hard 2=A "dry" day'],
  ['Name, Notes\nOrc, "Big"\nRat, "Small, quick"', 'd2 1=Orc · Big 2=Rat · Small, quick'],
  ['Orc, "Big, slow"\nRat, "Small"', 'd2 1=Orc · Big, slow 2=Rat · Small'],
  ['"Orc"; "Big"\n"Rat"; "Small"', 'd2 1=Orc · Big 2=Rat · Small'],
  ['1,"He said, ""Go"", and left"\n2,Rat', 'd2 1=He said, "Go", and left 2=Rat'],
  ['He says, "Run"\nShe says, "Hide"', 'd2 1=He says, "Run" 2=She says, "Hide"'],
])('tells results from what is around them in %j', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each(['Monster\nOrc\nRat', 'Monster,Home\nOrc,Hills\nRat,Sewer'])(
  'the first line of %j may be a heading, and both ways to say so work',
  (text) => {
    expect(outlineOf(text).choices?.heading).toBe(false);
    expect(read(text, { heading: true })).toMatch(/^d2 1=Orc/);
    expect(read(`# ${text}`)).toMatch(/^d2 1=Orc/);
  },
);

test.each([
  ['Weight,Result\n3,A\n1,B\n2,C', 'd6 1–3=A 4=B 5–6=C'],
  ['Result, Weight\nA, 3\nB, 1\nX, 0\nC, 2\nTotal, 6', 'd6 1–3=A 4=B 5–6=C'],
  ['Weight,Result,Weight,Result\n3,A,2,C\n1,B,,', 'd6 1–3=A 4=B 5–6=C'],
  ['Weight,Result\n0.5,A\n1,B\n.5,C', 'd20 1–5=A 6–15=B 16–20=C'],
  ['Probability;Result\n0,75;A\n0,25;B', 'd100 1–75=A 76–100=B'],
  ['| Chance | Result |\n|-|-|\n| 75% | A |\n| 25 % | B |', 'd100 1–75=A 76–100=B'],
  ['Weight,Result\n60,A\n6,B', '1d66 1–60=A 61–66=B'],
  ['Odds,Result\n0.333333333,A\n0.666666667,B', 'd1000000 1–333333=A 333334–1000000=B'],
  ['Weight,Result\n5E-01,A\n1.5E+00,B\n0E+00,C', 'd20 1–5=A 6–20=B'],
  ['Chance,Result\n1-3,A\n4,B', 'd4 1–3=A 4=B'],
  ['d2,Item,Weight\n1,Rope,10\n2,Lamp,2', 'd2 1=Rope · 10 2=Lamp · 2'],
  ['Item,Weight\nRope,10 lb\nLamp,2 lb', 'd2 1=Rope · 10 lb 2=Lamp · 2 lb'],
  ['Amount,Result\n3,A\n1,B', 'd2 1=3 · A 2=1 · B'],
  ['Threat,Foe\n0.5,Orc\n1,Bugbear\n2,Ogre', 'd3 1=0.5 · Orc 2=1 · Bugbear 3=2 · Ogre'],
  ['1,A\n2.5,B', 'd2 1=1 · A 2=2.5 · B'],
])('weighs %j as %s', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each([
  ['Weight,Result\n3,A\n0,B', 'Line 3 has a weight of 0, and was left out.'],
  ['Item,Weight\nRope,10\nLamp,2', 'Column 2 says how likely each row is.'],
  ['Loot (d20)\nWeight,Result\n3,A\n1,B', 'The weights need d4, so d20 is not used.'],
  ['Odds,Result\n0.333333333,A\n0.666666667,B', 'The weights were rounded'],
  ['Roll,Result\nlow,A\nhigh,B', 'not as typed on line 2, 3: cells are joined'],
  ['"Run"\nRain', 'not as typed on line 1:'],
  ['1,"Rain,\nhard"\n2,Fog', 'not as typed on line 1:'],
  ['1 A jar of\n20 teeth\n2 A boot', 'Line 2 does not start a row, and was joined'],
  ['0.5,A\n1.5,B', 'If they are rolls or weights, choose them'],
  ['Roll,Result,Roll,Result\n1,A,3,C\n2,B,4,D', 'side by side were read as one table'],
  ['d2,Sky,,d2,Mood\n1,Sun,,1,Glad\n2,Rain,,2,Sad', 'Another table starts at column 4, and was left out.'],
])('the preview of %j says “%s”', (text, words) => {
  expect(said(text)).toContain(words);
});

test.each([
  'Roll,Result,Roll,Result\n1,A,4-5,D\n2,B,6,E\n3,C,,',
  'Roll,Result,Roll,Result\n1,A,2,B\n3,C,4-5,D\n6,E',
  'Road\nd6\tWhat\t\td6\tWhat\t\td6\tWhat\n1\tA\t\t3\tC\t\t6\tE\n2\tB\t\t4-5\tD',
  'Result,Roll,Result,Roll\nA,1,D,4-5\nB,2,E,6\nC,3,,',
  'Roll,Result,Roll,Result\n4-5,D,1,A\n6,E,2,B\n,,3,C',
  '1;A;4-5;D\n2;B;6;E\n3;C;;',
  '| d6 | What | d6 | What |\n|-|-|-|-|\n| 1 | A | 4-5 | D |\n| 2 | B | 6 | E |\n| 3 | C | | |',
])('the halves of %j are one table', (text) => {
  expect(read(text)).toBe('d6 1=A 2=B 3=C 4–5=D 6=E');
});

test.each([
  ['d2,Sky,d4,Mood\n1,Sun,1-2,Glad\n2,Rain,3-4,Sad', 'd2 1=Sun 2=Rain'],
  ['1,A,1,X\n2,B,2,Y\n3,C,3,Z', 'd3 1=A 2=B 3=C'],
  ['1,Rope,10,gp\n2,Lamp,5,sp', 'd2 1=Rope · 10 · gp 2=Lamp · 5 · sp'],
  ['Roll,Foe,Number,Notes\n1,Orc,3,Loud\n2,Rat,4,Shy', 'd2 1=Orc · 3 · Loud 2=Rat · 4 · Shy'],
])('the columns of %j are not halves', (text, expected) => {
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
  ['Roll,Result\n1,A\n2.5,B', 'or choose other rolls.'],
  ['Weight,Result', 'There are no rows yet.'],
  ['Roll,Result\n#REF!,A\n2,B\n3,C', 'Line 2: “#REF!” is not a range.'],
  [`1,A\n${'2,B,'.repeat(51)}`, 'Line 2: at most 100 columns'],
  ['Weight,Result\n1,A\nlots,B\n2,C', 'Line 3: “lots” is not a weight.'],
  ['Weight;Result\n1,000;A\n5;B', 'Line 2: “1,000” can be read two ways. Write 1000'],
  ['Weight,Result\n999999,A\n5,B', 'add up to at most 1,000,000'],
  ['Roll,Result,Roll,Result\n1,A,3-Apr,C\n2,B,5,D', 'Line 2: “3-Apr” looks like'],
  ['1,A\n,B\n3,C', 'Line 2: the range is missing.'],
  ['{"name": "Orc"}', 'not a whole roll table from Foundry'],
  ['d2\nA\nB\nC', 'd2 can pick among 2 rows, but there are 3.'],
  ['A\n'.repeat(1_001), 'at most 1,000 rows'],
  ['x'.repeat(500_001), 'At most 500,000 characters'],
])('refusal %#', (text, message) => {
  expect(read(text)).toContain(message);
});

test.each(TYPED)('$why', ({ text, dice, rows }) => {
  const reading = readRandomTable(text);
  expect([reading.dice, reading.rows.map((row) => [row.from, row.to, row.text])]).toEqual([dice, rows]);
});

test.each([
  ['Loot (1d2)\n2d6 gold\nA ring (1d4)', 'd2 1=2d6 gold 2=A ring (1d4)'],
  ['Wolves (2d4)\nA pedlar', 'd2 1=Wolves (2d4) 2=A pedlar'],
  ['Goblins,1d6\nWolves,2d4', 'd2 1=Goblins · 1d6 2=Wolves · 2d4'],
  ['d2,Result\n1,100 gold\n2,250 gold', 'd2 1=100 gold 2=250 gold'],
  ['+1 sword\n+2 shield', 'd2 1=+1 sword 2=+2 shield'],
  ['4dF\n−4 to −1 Bog\n0 Field\n1+ Crag', '4dF -4 to -1=Bog 0=Field 1–4=Crag'],
  ['1,3: Odd\n2, 4: Even\n5-6: High', 'd6 1=Odd 3=Odd 2=Even 4=Even 5–6=High'],
  ['1. Go to room 2. Wait\n2. Run', 'd2 1=Go to room 2. Wait 2=Run'],
  ['d4\n1 A\n4 D\n2 B\n3 C', 'd4 1=A 4=D 2=B 3=C'],
  ['d2\n1 A\n2 A jar of\n20 teeth', 'd2 1=A 2=A jar of 20 teeth'],
  ['```json\n{"results":[{"text":"Tar","range":[1,2]}]}\n```', 'd2 1–2=Tar'],
  ['1 - 1,000 gold\n2 - Rain', 'd2 1=1,000 gold 2=Rain'],
  ['Orc,Hills\nRat,Hills', 'd2 1=Orc · Hills 2=Rat · Hills'],
  ['1-2 Orc\tHills\n3-4 Rat\tSewer', 'd4 1–2=Orc · Hills 3–4=Rat · Sewer'],
  ['1 Orc\n2\tRat\n3 Bat', 'd3 1=Orc 2=Rat 3=Bat'],
  ['d2\n1 A [[Lair|mill]]\n2 A [[Spy|monk]]', 'd2 1=A [[Lair|mill]] 2=A [[Spy|monk]]'],
  ['1|[[Lair|mill]]\n2|Rain', 'd2 1=[[Lair|mill]] 2=Rain'],
  [
    '| d2 | What |\n|-|-|\n| 1 | [[Lair|mill]] |\n| 2 | [[Spy\\|monk]] |',
    'd2 1=[[Lair|mill]] 2=[[Spy|monk]]',
  ],
  ['•\tOrc\n•\tRat', 'd2 1=Orc 2=Rat'],
  ['| d2 | What |\n|-|-|\n| 1 | A \\| B |\n| 2 | C | D |', 'd2 1=A | B 2=C · D'],
  [
    '{"results":[{"name":"Tar","description":"<p>Hot &amp; black</p>","range":[1,2]}]}',
    'd2 1–2=Tar · Hot & black',
  ],
])('reads %j as %s, and not as what it resembles', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each<[string, Partial<Choices>, string]>([
  ['Orc,big\n"Rat"', { layout: 'list' }, 'd2 1=Orc,big 2="Rat"'],
  ['Orc, big\nRat, small', { layout: 'table' }, 'd2 1=Orc · big 2=Rat · small'],
  ['Event\nRain', { heading: false }, 'd2 1=Event 2=Rain'],
  ['Foes\nOrc,none\nRat,1', { heading: false }, 'd2 1=Orc · none 2=Rat · 1'],
  ['Foes\nMonster,Home\nOrc,Hills', { heading: true }, 'd1 1=Orc · Hills'],
  ['1 ogre\n2 orcs', { rolls: null }, 'd2 1=1 ogre 2=2 orcs'],
  ['2 Orc\n5 Rat', { rolls: { column: 0, holds: 'ranges' } }, 'd5 2=Orc 5=Rat'],
  ['Item,Weight\nRope,10\nLamp,2', { rolls: null }, 'd2 1=Rope · 10 2=Lamp · 2'],
  ['Orc,1-3\nRat,4', { rolls: { column: 1, holds: 'ranges' } }, 'd4 1–3=Orc 4=Rat'],
  ['3,Orc\n1,Rat', { rolls: { column: 0, holds: 'weights' } }, 'd4 1–3=Orc 4=Rat'],
  ['3 Orc\n1 Rat', { rolls: { column: 0, holds: 'weights' } }, 'd4 1–3=Orc 4=Rat'],
  ['Loot\n60% Common\n30% - Rare', { rolls: { column: 0, holds: 'weights' } }, 'd90 1–60=Common 61–90=Rare'],
  ['60% Common\n40% Rare', { rolls: null }, 'd2 1=60% Common 2=40% Rare'],
  ['1-rats\n2-bats', { rolls: { column: 0, holds: 'ranges' } }, 'd2 1=rats 2=bats'],
  ['1 - 2 goblins', { rolls: null }, 'd1 1=1 - 2 goblins'],
  ['Ash, Elm, Oak', { layout: 'list' }, 'd1 1=Ash, Elm, Oak'],
  ['Ash, 1 elm\n2 oaks, "Yew, old"', { layout: 'series' }, 'd4 1=Ash 2=1 elm 3=2 oaks 4=Yew, old'],
])('%j is read otherwise when told %j', (text, chosen, expected) => {
  expect(read(text)).not.toBe(expected);
  expect(read(text, chosen)).toBe(expected);
  expect(outlineOf(text, chosen).choices).toMatchObject(chosen);
});

test.each([
  ['1 or 2 Rats\n3 or 4 Bats', 'd4 1–2=Rats 3–4=Bats'],
  ['1 & 2: Rats\n3, 4 or 5: Bats\n6 or more: Fog', 'd6 1–2=Rats 3–5=Bats 6=Fog'],
  ['Roll,Result\n1 or 2,Rats\n3&4,Bats', 'd4 1–2=Rats 3–4=Bats'],
  ['1 or 2 goblins\n5 rats\nAn ogre', 'd3 1=1 or 2 goblins 2=5 rats 3=An ogre'],
  ['<5 Rats\n5-15 Bats\n>15 Fog', 'd20 1–4=Rats 5–15=Bats 16–20=Fog'],
  ['d20,Result\n< 5,Rats\n<=15,Bats\n> 15,Fog', 'd20 1–4=Rats 1–15=Bats 16–20=Fog'],
  ['> 2 goblins\n> 3 rats', 'd2 1=> 2 goblins 2=> 3 rats'],
  ['[1] Rats\n[2-3]: Bats\n[4] - Fog', 'd4 1=Rats 2–3=Bats 4=Fog'],
  ['[1]\tRats\n[2-4]\tBats', 'd4 1=Rats 2–4=Bats'],
  ['[[1]] rat\n[Big] bats', 'd2 1=[[1]] rat 2=[Big] bats'],
  ['1-Rats\n2-Bats', 'd2 1=Rats 2=Bats'],
  ['1-eyed ogre\n2-headed dog', 'd2 1=1-eyed ogre 2=2-headed dog'],
  ['10-Foot Pole\n50-Foot Rope', 'd2 1=10-Foot Pole 2=50-Foot Rope'],
  ['60% Common\n40% Rare', 'd100 1–60=Common 61–100=Rare'],
  ['10% off\n50% off', 'd2 1=10% off 2=50% off'],
  ['1 - 2 goblins\n2-3 - A troll\n4 - 3 wolves', 'd4 1=2 goblins 2–3=A troll 4=3 wolves'],
  ['1 - 2 goblins\n3 - 4 wolves', 'd4 1–2=goblins 3–4=wolves'],
  ['1 - Rats\n2 - 4 - Bats', 'd4 1=Rats 2–4=Bats'],
  ['d6\n1 - Rats\n2 - 6 Bats', 'd6 1=Rats 2–6=Bats'],
  ['Ash, Elm, Oak', 'd3 1=Ash 2=Elm 3=Oak'],
  ['Ash; Elm, old; Oak\n', 'd3 1=Ash 2=Elm, old 3=Oak'],
  ['A pedlar, lost, asks the way.', 'd1 1=A pedlar, lost, asks the way.'],
  ['[[Name]], [[Job]], [[Mood]]', 'd1 1=[[Name]], [[Job]], [[Mood]]'],
  ['1-6 Ash, Elm, Oak', 'd6 1–6=Ash, Elm, Oak'],
])('reads %j as it was meant: %s', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each([
  ['Orc\nRat', []],
  ['60% Common\n30% Rare', ['weights']],
  ['1-rats\n2-bats', ['ranges']],
  ['3 Orc\n1 Rat', ['ranges', 'weights']],
])('the leading numbers of %j can be %j, and each choice is followed', (text, offered) => {
  const { leading } = outlineOf(text);
  expect(leading).toEqual(offered);
  for (const holds of leading)
    expect(outlineOf(text, { rolls: { column: 0, holds } }).choices.rolls?.holds).toBe(holds);
});

test('a column’s heading is not a title', () => {
  expect(readRandomTable('d2,Monster\n1,Orc\n2,Rat')).toMatchObject({ title: undefined, subject: 'Monster' });
});
