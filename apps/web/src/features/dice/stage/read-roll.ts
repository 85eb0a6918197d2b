import {
  shownFaces,
  sidesOf,
  totalOf,
  verdictOf,
  type EntryHeader,
  type InlineRoll,
  type Outcome,
  type Side,
  type SummedSide,
  type Throw,
} from '@offcuff/rules';
import { BLIND_ROLL, throwsOf, type TableEntry } from '@offcuff/table';
import type { Token } from 'marked';
import { markdownTokens } from '../../../ui/markdown-tokens';
import type { Table } from '../../../state/table.svelte';
import type { Tally } from '../../../systems/view';
import { withoutLinks } from '../../links/plain-text';
import { isOnParty, rollerColor } from '../../rolls/describe-roll';
import { seatColor } from '../../seats/appearance';
import type { ThrownDie } from './thrown-die';

/** What the stage shows of one roll. */
export interface StagedRoll {
  who: string;
  color: string;
  dice: ThrownDie[];
  /** The outcome, or the total where there is none. */
  title: string;
  tone?: Outcome['tone'];
  details: string[];
}

type Reading = Pick<StagedRoll, 'title'> & Partial<StagedRoll>;
type EntryOfKind<Kind> = Extract<TableEntry, { kind: Kind }>;
export type RollContext = Pick<Table, 'game' | 'castMember' | 'character' | 'find' | 'seats'>;

const IVORY = 'var(--ivory)';

/** Always two, because even the number of dice in a secret roll would tell something. */
function blanks(color: string): ThrownDie[] {
  return [6, 6].map((sides) => ({ sides, color }));
}

/** A d100 is thrown as two d10s, on which 00 and 0 make 100. */
function asThrown(die: ThrownDie & { face: number }): ThrownDie[] {
  if (die.sides !== 100) return [die];
  return [
    { ...die, sides: 10, marking: 'tens', face: Math.floor(die.face / 10) % 10 },
    { ...die, sides: 10, marking: 'units', face: die.face % 10 },
  ];
}

function diceOf({ draws, written, concealed }: Throw, color: string, tally?: Tally): ThrownDie[] {
  if (concealed) return blanks(color);
  const working = written?.working ?? tally?.working;
  if (!working)
    return draws.flatMap(([sides, face], at) =>
      asThrown({ sides, face, color, spare: tally?.counts[at] === false }),
    );
  return working.flatMap((part) =>
    typeof part === 'string'
      ? []
      : shownFaces(part).flatMap(({ face, mark }) =>
          asThrown({
            sides: part.sides,
            face,
            color,
            spare: mark === 'dropped' || mark === 'miss',
            ...(part.fate && { marking: 'fate' }),
          }),
        ),
  );
}

function summed(side: SummedSide): Tally {
  return { score: String(totalOf(side)), counts: side.faces.map((_face, at) => at !== side.dropped) };
}

function readCard(table: RollContext, entry: EntryOfKind<'roll'>): Reading {
  const { roll, consequences } = entry;
  const { game } = table;
  const color = rollerColor(table, roll.own.who);
  const theirs = roll.opposing && rollerColor(table, roll.opposing.who);
  const colors = [color, roll.opposing?.who.characterId && theirs && theirs !== color ? theirs : IVORY];
  const tally = (side: Side): Tally | undefined =>
    side.faces.length > 0 ? (game.tally?.(side, roll) ?? summed(side)) : undefined;
  const [own, opposing] = sidesOf(roll).map(tally);
  const dice = throwsOf(entry).flatMap((one, at) => diceOf(one, colors[at] ?? color, [own, opposing][at]));
  const who = roll.own.who.name;
  const outcome = game.outcome?.(roll, isOnParty(table, roll));
  if (!outcome) return { who, color, dice, title: entry.text };
  // The other side can have dice and no score, as when they are only a hidden foe's harm.
  const bar = opposing && opposing.score !== '' ? opposing.score : roll.difficulty;
  const score = own?.score && (bar === null ? own.score : `${own.score} against ${bar}`);
  const details = [
    [score, outcome.detail].filter(Boolean).join(', '),
    ...(consequences ?? []).map(({ who: { name }, text }) => `${name}: ${text}`),
  ];
  return { who, color, dice, ...outcome, details: game.routine?.(roll) ? [] : details.filter(Boolean) };
}

function readFormulas(rolls: readonly InlineRoll[]): Reading {
  const title = rolls.flatMap(({ totals, total }) => totals ?? total).join(', ');
  const details = [rolls.map(({ formula }) => formula).join(' · ')];
  const [only] = rolls;
  if (rolls.length > 1 || !only || !verdictOf(only)) return { title, details };
  return only.success
    ? { title: `${title}, success`, tone: 'good', details }
    : { title: `${title}, failure`, tone: 'bad', details };
}

function wordsOf(tokens: readonly Token[]): string {
  return tokens
    .map((token) => ('tokens' in token && token.tokens ? wordsOf(token.tokens) : token.raw))
    .join('');
}

function readTable(entry: EntryOfKind<'random-table'>, color: string): Reading {
  const dice = entry.thrown.flatMap(({ sides, faces, fate }) =>
    faces.flatMap((face) =>
      asThrown(fate ? { sides, face: face - 2, marking: 'fate', color } : { sides, face, color }),
    ),
  );
  const row = entry.result ?? `No row has ${entry.total}.`;
  const tokens = markdownTokens(row);
  return {
    dice,
    title: withoutLinks(tokens[0]?.type === 'paragraph' ? wordsOf(tokens) : row),
    details: [`${entry.name} · ${entry.total}`],
  };
}

function read(table: RollContext, header: EntryHeader, color: string): Reading {
  const entry = header as TableEntry;
  if (entry.kind === 'roll') return readCard(table, entry);
  if (entry.kind === 'random-table') return readTable(entry, color);
  if (entry.kind !== 'dice' && entry.kind !== 'chat') return { title: header.text };
  const rolls = entry.kind === 'dice' ? [entry] : (entry.rolls ?? []);
  return { ...readFormulas(rolls), ...(entry.as && { who: entry.as.name }) };
}

/**
 * A hidden roll has blank dice and no outcome even for those who may read it, because others can often see their
 * stage. Its card has the faces.
 */
export function readRoll(table: RollContext, entry: EntryHeader): StagedRoll {
  const color = seatColor(entry.author);
  const roller = { who: entry.author?.name ?? '', color, details: [] };
  if (entry.privacy ?? entry.kind === BLIND_ROLL)
    return { ...roller, dice: blanks(color), title: 'In secret' };
  return {
    ...roller,
    dice: throwsOf(entry).flatMap((one) => diceOf(one, color)),
    ...read(table, entry, color),
  };
}
