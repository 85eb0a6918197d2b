import {
  cellFault,
  headingKey,
  numberIn,
  ratedIn,
  wholeIn,
  wholeOr,
  type FoeCell,
  type FoeColumns,
  type FoeRow,
} from '../../foe-rows/columns';
import { attempt, refuse } from '../../refusal';
import { counted } from '../../words';
import { planWith, type Plan } from './creation';
import type { WickedGrin } from './game';
import { MOST_DICE } from './sheet';
import { readStatLine } from './stat-line/read';

const TRAITS = ['traits', 'stats', 'stat line', 'cliches', 'clichés', 'skills'];

/** A cell may be written as a stat line is, with specialties. Otherwise a trait with no dice takes the next of `spare`. */
function traitsIn(cells: FoeCell[], name: string, spare: FoeCell[]): Plan {
  const plans = cells.map((cell): Plan => {
    const written = attempt(() => readStatLine(`Foe: ${cell.text}`)).value?.plan;
    if (written && numberIn(cell.text) === undefined) return written;
    const traits = ratedIn([cell]).map((trait) => {
      const dice = trait.rating === undefined ? spare.shift() : trait.cell;
      if (!dice) cellFault(trait.cell, 'has no dice. Write it as in Claws (3).');
      const isUnnamed = TRAITS.some((one) => headingKey(one) === headingKey(trait.name));
      return { name: isUnnamed ? name : trait.name, rating: wholeIn(dice, 1, MOST_DICE, trait.rating) };
    });
    return planWith({ traits });
  });
  return planWith({
    ...plans[0],
    traits: plans.flatMap(({ traits }) => traits),
    sidekicks: plans.flatMap(({ sidekicks }) => sidekicks),
  });
}

function plan(row: FoeRow): Plan {
  const spare = row.cells('dice');
  const own = traitsIn(row.cells('traits'), row.name, spare);
  const sidekicks = traitsIn(row.cells('sidekicks'), 'Sidekick', []).traits.map(({ name, rating }) => ({
    name,
    rating,
  }));
  // A simple foe's one trait is its name.
  const traits = [
    ...spare.map((cell) => ({ name: row.name, rating: wholeIn(cell, 1, MOST_DICE) })),
    ...own.traits,
  ];
  if (traits.length === 0) refuse('It needs dice, or a trait such as Claws (3).', 'invalid');
  return {
    ...own,
    traits,
    sidekicks: [...own.sidekicks, ...sidekicks],
    luckyShots: wholeOr(own.luckyShots, row.cells('luckyShots'), 0, MOST_DICE),
  };
}

export function foeColumns(): FoeColumns<WickedGrin> {
  return {
    fields: [
      { key: 'traits', label: 'Traits', headings: TRAITS, repeats: true, example: 'Curses (4), Claws (2)' },
      { key: 'dice', label: 'Dice', headings: ['rating', 'level', 'strength'], repeats: true },
      { key: 'sidekicks', label: 'Sidekicks', headings: ['pets', 'minions'], repeats: true },
      { key: 'luckyShots', label: 'Lucky shots', headings: ['luck'] },
    ],
    plan,
    gist: ({ traits, sidekicks, luckyShots }) =>
      [
        ...traits.map(({ name, rating }) => `${name} (${rating})`),
        ...sidekicks.map(({ name, rating }) => `sidekick ${name} (${rating})`),
        ...(luckyShots > 0 ? [counted(luckyShots, 'lucky shot')] : []),
      ].join(', '),
  };
}
