import { dequal } from 'dequal';
import type { Play } from '../game/play';
import { byId, withoutId } from '../lists';
import { rollOff } from './roll-off';
import { editTurns, type Place, type TurnGame, type TurnRules, type Turns } from './turns';

function compareRanks(left: readonly number[], right: readonly number[]): number {
  return left.map((value, index) => value - (right[index] ?? value)).find((gap) => gap !== 0) ?? 0;
}

export function startTurn(turns: Turns, place: Place | undefined): void {
  turns.currentId = place?.id ?? null;
  if (place) place.used = [];
}

/** Moves on to the next who can act, and to the next round from the bottom of the order. */
export function advance(turns: Turns, canAct: (id: string) => boolean): void {
  const index = turns.order.findIndex(({ id }) => id === turns.currentId);
  const able = ({ id }: Place): boolean => canAct(id);
  const later = turns.order.slice(index + 1).find(able);
  const next = later ?? turns.order.find(able);
  if (next && !later) turns.round++;
  startTurn(turns, next);
}

/** Slots each newcomer in above the first whom it beats, so that the order of the others holds. */
function slotIn(play: Play, turns: Turns, newcomers: Place[]): void {
  const everyone = [...turns.order.filter(({ id }) => !byId(newcomers, id)), ...newcomers];
  const tieBreaks = new Map<string, number[]>();
  for (const { id, rank } of newcomers) {
    if (tieBreaks.has(id)) continue;
    const level = everyone.filter((other) => dequal(other.rank, rank)).map((other) => other.id);
    for (const [tiedId, rolls] of rollOff(play, level)) tieBreaks.set(tiedId, rolls);
  }
  const standing = ({ id, rank }: Place): number[] => [...rank, ...(tieBreaks.get(id) ?? [])];
  turns.order = turns.order.filter(({ id }) => !byId(newcomers, id));
  for (const newcomer of newcomers) {
    const beaten = turns.order.findIndex((other) => compareRanks(standing(newcomer), standing(other)) > 0);
    turns.order.splice(beaten < 0 ? turns.order.length : beaten, 0, newcomer);
  }
}

/** Keeps the order true to who has rolled and who still stands, and the turn with someone who can take it. */
export function tidyTurns<G extends TurnGame>(play: Play<G>, rules: TurnRules<G>): void {
  editTurns(play, (turns) => {
    turns.entrants = turns.entrants.filter(({ id }) => play.findCharacter(id)?.status === 'active');
    const fighting = turns.entrants.filter(({ id }) => rules.fights(play.character(id)));
    if (turns.round === 0 && fighting.some(({ id, rank }) => rank === null && !play.character(id).away))
      return;

    const ranked = fighting.flatMap(({ id, rank }) =>
      rank ? { id, rank, used: byId(turns.order, id)?.used ?? [] } : [],
    );
    slotIn(
      play,
      turns,
      ranked.filter(({ id, rank }) => !dequal(byId(turns.order, id)?.rank, rank)),
    );
    turns.round ||= 1;

    const canAct = (id: string): boolean => byId(ranked, id) !== undefined && !play.character(id).away;
    const current = byId(turns.order, turns.currentId);
    if (!current || !canAct(current.id) || rules.isSpent(play, current)) advance(turns, canAct);
    for (const { id } of turns.order) if (!byId(ranked, id)) turns.order = withoutId(turns.order, id);
  });
}
