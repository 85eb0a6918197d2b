import * as z from 'zod';
import { modifierTotal, type Modifier } from '../../game/roll';
import { byId } from '../../lists';
import { byName, regrouped, type Chances } from '../../odds/chances';
import { defineOddsQuery, poolField, switchField } from '../../odds/query';
import {
  outcomeChances,
  type KnownOdds,
  type OutcomeChance,
  type Proposal,
  type RollOdds,
  type Sight,
} from '../../odds/roll-odds';
import { refuse } from '../../refusal';
import type { GrinCharacter, WickedGrin } from './game';
import { UNOPPOSED, conflictChance, leadsOf, type BarePool, type Duellist } from './leads';
import { bonusHits, outcomeOfHits, poolSize } from './outcome';
import { poolOf, type Pool } from './pool';
import { opposingChoice } from './roll';
import { MOST_DICE, usableDice } from './sheet';

type Brought = Pick<Pool, 'trait'> & { modifiers: readonly Modifier[] };
type Named = Omit<OutcomeChance, 'chance'>;

const BY_HITS = ['failure', 'mixed', 'full', 'critical'];
const TIE: Named = { title: 'A tie', tone: 'mixed' };

function barePoolOf({ modifiers }: Brought): BarePool {
  return {
    dice: poolSize(modifiers),
    untrained: modifiers[0]?.ref === 'untrained',
    bonusHits: bonusHits(modifiers),
  };
}

function contestOutcome(lead: number, lost: Named = outcomeOfHits(0)): Named {
  return lead > 0 ? outcomeOfHits(lead) : lead === 0 ? TIE : lost;
}

function roundOutcome(lead: number): Named {
  if (lead === 0) return TIE;
  return lead > 0 ? { title: 'Win the round', tone: 'good' } : { title: 'Lose the round', tone: 'bad' };
}

/** Returns nothing for a sidekick or an untrained roll, since neither can get the character beaten. */
function duellistOf({ traits }: GrinCharacter, { trait, modifiers }: Brought): Duellist | undefined {
  if (!trait || !byId(traits, trait.id)) return undefined;
  const specialty = modifierTotal(modifiers.filter(({ ref }) => ref === 'trait')) - usableDice(trait);
  return {
    dice: trait.dice,
    rolls(dice): BarePool {
      const usable = usableDice({ ...trait, dice });
      // Damaged gear can leave a trait standing but unusable.
      return usable > 0 ? { dice: usable + specialty } : { dice: 1, untrained: true };
    },
  };
}

function overallOdds(
  own: Duellist | undefined,
  other: Duellist | undefined,
  opening: Chances<number>,
): KnownOdds['overall'] {
  if (!own || !other) return undefined;
  return {
    title: 'Win the conflict',
    chance: conflictChance(own, other, opening),
    assuming: 'one on one with these traits, and no more extras',
  };
}

function declaredPool({ traits }: GrinCharacter, modifiers: readonly Modifier[]): Brought {
  const [first] = modifiers;
  return {
    modifiers,
    trait: traits.find(
      ({ name, dice }) => first?.ref === 'trait' && name === first.source && dice === first.value,
    ),
  };
}

export function rollOdds(
  sight: Sight<WickedGrin>,
  character: GrinCharacter,
  { choice, terms, covered, declared }: Proposal<WickedGrin>,
): RollOdds {
  const own = poolOf(character, choice, sight);
  const rollers = [character.id, 'characterId' in terms && !declared ? terms.characterId : null];
  // A pool leaves out a helper whose sheet is out of sight.
  if (sight.board.help.some(({ id, forId }) => rollers.includes(forId) && !sight.findCharacter(id)))
    return 'hidden';
  if (terms.kind === 'challenge')
    return { outcomes: outcomeChances(leadsOf(barePoolOf(own), UNOPPOSED), outcomeOfHits) };
  if (covered) return 'hidden';
  if (terms.kind === 'obstacle') {
    if (terms.dice === null) return null;
    // This number is typed freely, as in "Padlock (3)", and the work grows with it.
    if (!Number.isInteger(terms.dice) || terms.dice < 1 || terms.dice > MOST_DICE)
      refuse(`Opposition dice must be a whole number from 1 to ${MOST_DICE}.`, 'invalid');
    return { outcomes: outcomeChances(leadsOf(barePoolOf(own), { dice: terms.dice }), contestOutcome) };
  }

  const other = sight.findCharacter(terms.characterId);
  if (!other) return 'hidden';
  const theirs = declared
    ? declaredPool(other, declared)
    : poolOf(other, opposingChoice(sight, other, { terms }), sight);
  const leads = leadsOf(barePoolOf(own), barePoolOf(theirs));
  const assuming =
    other.ownerId !== null && !declared
      ? `if ${other.name} answers with ${theirs.trait?.name ?? 'no fitting trait'}`
      : undefined;
  if (terms.kind === 'conflict') {
    const overall = overallOdds(duellistOf(character, own), duellistOf(other, theirs), leads);
    return { outcomes: outcomeChances(leads, roundOutcome), assuming, overall };
  }
  const lost: Named | undefined =
    other.side === 'party' ? { title: `${other.name} wins`, tone: 'bad' } : undefined;
  return { outcomes: outcomeChances(leads, (lead) => contestOutcome(lead, lost)), assuming };
}

function plainDuellist(dice: number): Duellist {
  return { dice, rolls: (left) => ({ dice: left }) };
}

export const odds = [
  defineOddsQuery({
    kind: 'wicked-grin.challenge',
    summary: 'A pool against no opponent. Untrained dice hit only on a 6.',
    input: z.object({ dice: poolField('dice'), untrained: switchField('untrained') }),
    answer: (pool) =>
      byName(
        BY_HITS,
        regrouped(leadsOf(pool, UNOPPOSED), (hits) => BY_HITS[hits] ?? 'critical'),
      ),
  }),
  defineOddsQuery({
    kind: 'wicked-grin.contest',
    summary: 'One pool against another, once.',
    input: z.object({
      dice: poolField('dice'),
      against: poolField('against'),
      untrained: switchField('untrained'),
    }),
    answer: ({ against, ...pool }) =>
      byName(
        ['win', 'tie', 'lose'],
        regrouped(leadsOf(pool, { dice: against }), (lead) => (lead > 0 ? 'win' : lead < 0 ? 'lose' : 'tie')),
      ),
  }),
  defineOddsQuery({
    kind: 'wicked-grin.conflict',
    summary: 'One trait against another, in rounds, until one has no dice left.',
    input: z.object({ dice: poolField('dice'), against: poolField('against') }),
    answer({ dice, against }) {
      const win = conflictChance(plainDuellist(dice), plainDuellist(against));
      return { win, lose: 1 - win };
    },
  }),
];
