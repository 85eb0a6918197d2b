import * as z from 'zod';
import { modifierTotal } from '../../game/roll';
import { naturalOf } from '../../game/total';
import {
  certainly,
  chanceOf,
  combined,
  everyThrow,
  regrouped,
  twoDice,
  type Chances,
} from '../../odds/chances';
import { amountField, defineOddsQuery, poolField } from '../../odds/query';
import {
  outcomeChances,
  placeholderSide,
  type Proposal,
  type RollOdds,
  type Sight,
} from '../../odds/roll-odds';
import type { Grim, GrimCharacter } from './game';
import { armorOf, modifiersOf } from './modifiers';
import { judge, outcomeOf, throwWithEdge, type GrimRoll } from './outcome';
import { USUAL_DC, edgeOf, type Terms } from './terms';

const EDGES = { none: 0, advantage: 1, disadvantage: -1 };
const UNJUDGED: GrimRoll = {
  id: '',
  kind: 'action',
  own: placeholderSide(0, 0),
  opposing: null,
  difficulty: null,
  edge: 0,
  success: false,
  degree: null,
  stakes: null,
  pushedFrom: null,
};

function successes(modifier: number, edge: number, toBeat: Chances<number>): Chances<boolean> {
  const naturals = everyThrow(edge === 0 ? 2 : 3, (dice) =>
    naturalOf({ ...UNJUDGED.own, ...throwWithEdge(dice, edge) }),
  );
  return combined(
    naturals,
    toBeat,
    (natural, difficulty) =>
      judge({ ...UNJUDGED, own: placeholderSide(natural, modifier), difficulty }).success,
  );
}

/** The number that the total must beat, which an effect rolls for. */
function toBeatOf(sight: Sight<Grim>, terms: Terms, covered = false): Chances<number> | 'hidden' | null {
  if (terms.kind === 'initiative') return null;
  if (terms.kind === 'resolve' || terms.kind === 'treat') return certainly(USUAL_DC);
  if (covered) return 'hidden';
  if (terms.kind === 'attack') {
    const target = sight.findCharacter(terms.characterId);
    return target ? certainly(armorOf(target, sight)) : 'hidden';
  }
  const bonus = terms.kind === 'save' ? terms.effectBonus : null;
  if (bonus !== null) return regrouped(twoDice(), (natural) => natural + bonus);
  return terms.dc === null ? null : certainly(terms.dc);
}

export function rollOdds(sight: Sight<Grim>, character: GrimCharacter, proposal: Proposal<Grim>): RollOdds {
  const { choice, terms } = proposal;
  const modifier = modifierTotal(modifiersOf(character, choice, terms, sight));
  const toBeat = toBeatOf(sight, terms, proposal.covered);
  if (toBeat === null || toBeat === 'hidden') return toBeat;
  return {
    outcomes: outcomeChances(regrouped(successes(modifier, edgeOf(terms), toBeat), Number), (won) =>
      outcomeOf({ ...UNJUDGED, kind: terms.kind, success: won === 1 }),
    ),
  };
}

/** The chance that a roll of the Fate Pool shows a 6. */
export function fateChance(dice: number): number {
  return 1 - (5 / 6) ** dice;
}

export const odds = [
  defineOddsQuery({
    kind: 'grim.roll',
    summary: 'Two dice and a modifier, to beat a DC. With an edge, the best or worst two of three.',
    input: z.object({
      modifier: amountField('modifier'),
      dc: amountField('dc').default(USUAL_DC),
      edge: z
        .enum(['none', 'advantage', 'disadvantage'], '“edge” is one of none, advantage and disadvantage.')
        .default('none'),
    }),
    answer({ modifier, dc, edge }) {
      const chances = successes(modifier, EDGES[edge], certainly(dc));
      return { success: chanceOf(chances, true), failure: chanceOf(chances, false) };
    },
  }),
  defineOddsQuery({
    kind: 'grim.fate',
    summary: 'Whether anything happens when a Fate Pool of that many dice is rolled.',
    input: z.object({ dice: poolField('dice', 0) }),
    answer: ({ dice }) => ({ something: fateChance(dice), nothing: 1 - fateChance(dice) }),
  }),
];
