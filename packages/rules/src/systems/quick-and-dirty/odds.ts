import * as z from 'zod';
import { modifierTotal } from '../../game/roll';
import { byName, combined, regrouped, twoDice, type Chances } from '../../odds/chances';
import { amountField, defineOddsQuery, switchField } from '../../odds/query';
import {
  outcomeChances,
  placeholderSide,
  type KnownOdds,
  type Proposal,
  type RollOdds,
  type Sight,
} from '../../odds/roll-odds';
import type { QuickAndDirty, QuickCharacter } from './game';
import { judge, outcomeOf, type QuickRoll } from './outcome';
import { DEFENCE, usualChoice } from './roll';
import { ORDINARY, modifiersOf } from './terms';

type Result = QuickRoll['result'];

const WORST_FIRST: readonly Result[] = ['failure', 'tie', 'success'];
const TONES = ['bad', 'mixed', 'good'] as const;
const UNJUDGED: QuickRoll = {
  kind: 'task',
  own: placeholderSide(0, 0),
  opposing: null,
  difficulty: null,
  naturals: true,
  result: 'tie',
  natural: false,
  patient: null,
};

function taskResults(modifier: number, difficulty: number): Chances<Result> {
  return regrouped(
    twoDice(),
    (natural) => judge({ ...UNJUDGED, own: placeholderSide(natural, modifier), difficulty }).result,
  );
}

function attackResults(modifier: number, against: number, naturals: boolean): Chances<Result> {
  return combined(twoDice(), twoDice(), (attack, defence) => {
    const sides = { own: placeholderSide(attack, modifier), opposing: placeholderSide(defence, against) };
    return judge({ ...UNJUDGED, ...sides, naturals }).result;
  });
}

/** For a defence, the attack's outcomes are ranked in reverse: its failure is the best. */
function oddsOf(kind: 'task' | 'attack' | 'defence', results: Chances<Result>): KnownOdds {
  const ranking = kind === 'defence' ? WORST_FIRST.toReversed() : WORST_FIRST;
  const ranks = regrouped(results, (result) => ranking.indexOf(result));
  return {
    outcomes: outcomeChances(ranks, (rank) => ({
      title: outcomeOf({
        ...UNJUDGED,
        kind: kind === 'task' ? kind : 'attack',
        result: ranking[rank] ?? 'tie',
      }).title,
      tone: TONES[rank] ?? 'mixed',
    })),
  };
}

export function rollOdds(
  sight: Sight<QuickAndDirty>,
  character: QuickCharacter,
  { choice, terms, covered, declared }: Proposal<QuickAndDirty>,
): RollOdds {
  const modifier = modifierTotal(modifiersOf(character, choice, terms));
  const { naturalsInCombat } = sight.options;
  if (terms.kind === 'order') return null;
  if (covered) return 'hidden';
  if (terms.kind === 'defence')
    return declared
      ? oddsOf('defence', attackResults(modifierTotal(declared), modifier, naturalsInCombat))
      : null;
  if (terms.kind !== 'attack')
    return terms.target === null ? null : oddsOf('task', taskResults(modifier, terms.target));

  const target = sight.findCharacter(terms.characterId);
  if (!target) return 'hidden';
  const against = modifierTotal(modifiersOf(target, usualChoice(sight, target, DEFENCE), DEFENCE));
  return {
    ...oddsOf('attack', attackResults(modifier, against, naturalsInCombat)),
    assuming: target.defence === null ? `before ${target.name} adds any traits` : undefined,
  };
}

export const odds = [
  defineOddsQuery({
    kind: 'quick-and-dirty.task',
    summary: 'Two dice and a modifier, to reach a target. A natural 12 succeeds and a natural 2 fails.',
    input: z.object({ modifier: amountField('modifier'), target: amountField('target').default(ORDINARY) }),
    answer: ({ modifier, target }) => byName<Result>(['success', 'failure'], taskResults(modifier, target)),
  }),
  defineOddsQuery({
    kind: 'quick-and-dirty.attack',
    summary: 'An attack’s modifier against a defence’s. Totals alone decide, unless naturals count.',
    input: z.object({
      modifier: amountField('modifier'),
      against: amountField('against'),
      naturals: switchField('naturals'),
    }),
    answer: ({ modifier, against, naturals }) =>
      byName<string>(
        ['win', 'tie', 'lose'],
        regrouped(
          attackResults(modifier, against, naturals),
          (result) => ({ success: 'win', tie: 'tie', failure: 'lose' })[result],
        ),
      ),
  }),
];
