import { dequal } from 'dequal';
import type { Play } from '../game/play';
import { byId } from '../lists';
import { rollOff } from './roll-off';
import { moveTurns, type Place, type Slot, type TurnGame, type TurnRules, type Turns } from './turns';

type CanAct = (id: string) => boolean;

function ablePlace(turns: Turns, id: string, canAct: CanAct): Place | undefined {
  const place = byId(turns.order, id);
  return place && canAct(id) ? place : undefined;
}

export function startTurn(turns: Turns, place: Place | undefined): void {
  turns.currentId = place?.id ?? null;
  if (place) place.used = [];
  for (const slot of turns.lineup) slot.missed = null;
}

/** Moves on to the next who can act, and to the next round from the bottom of the order. */
export function advance(turns: Turns, canAct: CanAct): void {
  const after = turns.lineup.findIndex(({ id }) => id === turns.currentId) + 1;
  const coming = [
    ...turns.lineup.slice(after).map((slot) => ({ slot, round: turns.round })),
    ...turns.lineup.slice(0, after).map((slot) => ({ slot, round: turns.round + 1 })),
  ];
  const next = coming.find(({ slot }) => ablePlace(turns, slot.id, canAct));
  startTurn(turns, byId(turns.order, next?.slot.id));
  if (!next) return;
  turns.round = next.round;
  for (const { slot, round } of coming.slice(0, coming.indexOf(next))) slot.missed = round;
}

function compareRanks(left: readonly number[], right: readonly number[]): number {
  return left.map((value, index) => value - (right[index] ?? value)).find((gap) => gap !== 0) ?? 0;
}

/** Puts each newcomer before the first character whose rank it beats. The others keep their order. */
function slotIn(play: Play, lineup: readonly Slot[], newcomers: readonly Slot[]): Slot[] {
  const slots = lineup.filter(({ id }) => !byId(newcomers, id));
  // A character who has just been deleted is still in the lineup, but cannot roll off a tie.
  const everyone = [...slots, ...newcomers].filter(({ id }) => play.findCharacter(id));
  const tieBreaks = new Map<string, number[]>();
  for (const { id, rank } of newcomers) {
    if (tieBreaks.has(id) || rank.length === 0) continue;
    const level = everyone.filter((other) => dequal(other.rank, rank)).map((other) => other.id);
    for (const [tiedId, rolls] of rollOff(play, level)) tieBreaks.set(tiedId, rolls);
  }
  const standing = ({ id, rank }: Slot): number[] => [...rank, ...(tieBreaks.get(id) ?? [])];
  for (const newcomer of newcomers) {
    const beaten = slots.findIndex((other) => compareRanks(standing(newcomer), standing(other)) > 0);
    slots.splice(beaten < 0 ? slots.length : beaten, 0, newcomer);
  }
  return slots;
}

/**
 * Replaces the lineup after some characters have moved. If the current character has moved or has done nothing
 * yet, the turn goes to the first who is still waiting, so that nobody is skipped.
 */
export function rearrange(turns: Turns, lineup: Slot[], movedIds: readonly string[], canAct: CanAct): void {
  const current = byId(turns.order, turns.currentId);
  const index = turns.lineup.findIndex(({ id }) => id === turns.currentId);
  const [past, waiting] = [turns.lineup.slice(0, index), turns.lineup.slice(index)];
  turns.lineup = lineup;
  if (!current || movedIds.length === 0) return;
  if (current.used.length > 0 && !movedIds.includes(current.id)) return;

  const point = lineup.findLastIndex(({ id }) => byId(past, id) && !movedIds.includes(id));
  const first = lineup.find(
    ({ id }, at) => id === current.id || (at > point && byId(waiting, id) && ablePlace(turns, id, canAct)),
  );
  if (first && first.id !== current.id) startTurn(turns, byId(turns.order, first.id));
}

/** Gives the turn back to a character who was skipped while down, if they recover before anyone else acts. */
function makeUpMissedTurn(turns: Turns, recovered: CanAct): void {
  if (byId(turns.order, turns.currentId)?.used.length !== 0) return;
  const [owed] = turns.lineup
    .flatMap(({ id, missed }) => (missed !== null && recovered(id) ? { id, missed } : []))
    .toSorted((left, right) => left.missed - right.missed);
  if (!owed) return;
  turns.round = owed.missed;
  startTurn(turns, byId(turns.order, owed.id));
}

/** Rebuilds the order from who has rolled and can still fight, and passes the turn on if its holder cannot act. */
export function tidyTurns<G extends TurnGame>(play: Play<G>, rules: TurnRules<G>): void {
  moveTurns(play, rules, (turns) => {
    turns.entrants = turns.entrants.filter(({ id }) => play.findCharacter(id)?.status === 'active');
    const seen = turns.entrants.map(({ id }) => play.character(id)).filter(({ hidden }) => !hidden);
    turns.twoSided ||= new Set(seen.map(({ side }) => side)).size > 1;
    const fighting = turns.entrants.filter(({ id }) => rules.fights(play.character(id), play.options));
    const canAct = (id: string): boolean => Boolean(byId(fighting, id)?.rank) && !play.character(id).away;
    const awaited = fighting.some(({ id, rank }) => rank === null && !play.character(id).away);
    if (turns.round === 0 && awaited && turns.lineup.length === 0) return;
    turns.round ||= 1;

    const ranked = turns.entrants.flatMap(({ id, rank }) => (rank ? { id, rank, missed: null } : []));
    const unplaced = ranked.filter(({ id, rank }) => !dequal(byId(turns.lineup, id)?.rank, rank));
    const corrected = unplaced.filter(({ id }) => byId(turns.lineup, id)).map(({ id }) => id);
    rearrange(turns, slotIn(play, turns.lineup, unplaced), corrected, canAct);

    const earlier = turns.order;
    turns.order = turns.lineup
      .filter(({ id }) => byId(fighting, id)?.rank)
      .map(({ id, rank }) => ({ id, rank, used: byId(earlier, id)?.used ?? [] }));
    makeUpMissedTurn(turns, (id) => !byId(earlier, id) && canAct(id));

    const current = byId(turns.order, turns.currentId);
    if (!current || !canAct(current.id) || rules.isSpent(play, current)) advance(turns, canAct);
    // Those who left are removed last, because `advance` needs their place to find who comes next.
    turns.lineup = turns.lineup.filter(({ id }) => byId(ranked, id));
  });
}
