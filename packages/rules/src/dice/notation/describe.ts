import { listed } from '../../words';
import { constantOf } from './arithmetic';
import type { Dice, Formula, Part, Range, Scoring, Term } from './formula';

const OPERATORS = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };
const EXPLOSIONS = {
  again: 'add a die for each',
  once: 'add a die, once, for each',
  compound: 'roll again into the same die on each',
  penetrate: 'add a die less 1 for each',
};

function rangeInWords({ from, to }: Range): string {
  if (to === Infinity) return `${Math.ceil(from)} or more`;
  return from === -Infinity ? `${Math.floor(to)} or less` : String(from);
}

function scoringInWords({ selections, successes, failures }: Scoring): string[] {
  return [
    ...selections.map(
      ({ keep, highest, count }) =>
        `${keep ? 'keep' : 'drop'} the ${highest ? 'highest' : 'lowest'}${count === 1 ? '' : ` ${count}`}`,
    ),
    ...(successes ? [`count ${rangeInWords(successes)}`] : []),
    ...(failures ? [`take one off for each ${rangeInWords(failures)}`] : []),
  ];
}

function withSteps(what: string, steps: string[]): string {
  return steps.length > 0 ? `${what} (${steps.join(', ')})` : what;
}

function diceInWords(dice: Dice): string {
  const { count, sides, rerolls, explosion, least, most, sorted } = dice;
  const many = String(constantOf(count) ?? inWords(count));
  const what =
    sides === 'fate'
      ? `${many} Fate ${many === '1' ? 'die' : 'dice'}`
      : `${many}${typeof sides === 'number' ? 'd' : ''}${sides}`;
  return withSteps(what, [
    ...(sides === 'd66' ? ['two d6 as tens and units'] : []),
    ...(sides === 'd666' ? ['three d6 as hundreds, tens and units'] : []),
    ...rerolls.map(({ on, once }) => `reroll ${rangeInWords(on)} ${once ? 'once' : 'every time'}`),
    ...(explosion ? [`${EXPLOSIONS[explosion.style]} ${rangeInWords(explosion.on)}`] : []),
    ...(least === undefined ? [] : [`each at least ${least}`]),
    ...(most === undefined ? [] : [`each at most ${most}`]),
    ...scoringInWords(dice),
    ...(sorted ? [`${sorted === 'rising' ? 'lowest' : 'highest'} first`] : []),
  ]);
}

function inWords(term: Term): string {
  switch (term.kind) {
    case 'number':
      return String(term.value);
    case 'dice':
      return diceInWords(term);
    case 'negate':
      return `minus ${inWords(term.term)}`;
    case 'brackets':
      return `(${inWords(term.term)})`;
    case 'label':
      return `${inWords(term.term)} for “${term.label}”`;
    case 'operation':
      return `${inWords(term.left)} ${OPERATORS[term.operator]} ${inWords(term.right)}`;
    case 'group':
      return withSteps(`the totals of ${listed(term.terms.map(inWords))}`, scoringInWords(term));
    case 'function': {
      const inside = listed(term.terms.map(inWords));
      if (term.name === 'min' || term.name === 'max')
        return `the ${term.name === 'min' ? 'lowest' : 'highest'} of (${inside})`;
      return `(${inside}) ${{ floor: 'rounded down', ceil: 'rounded up', round: 'rounded', abs: 'without its sign' }[term.name]}`;
    }
  }
}

function partInWords({ term, target }: Part): string {
  return inWords(term) + (target ? `, succeeding on a total of ${rangeInWords(target)}` : '');
}

/** How a formula was read, so that a habit from another tool shows before the dice are thrown. */
export function describeFormula(formula: Formula): string {
  const { others, times, comment } = formula;
  return `Roll ${[formula, ...others].map(partInWords).join('; then ')}${times === null ? '' : `, ${times} times over`}${comment && `, noted as “${comment}”`}`;
}
