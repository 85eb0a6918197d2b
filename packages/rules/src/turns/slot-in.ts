import { dequal } from 'dequal';
import type { Play } from '../game/play';
import { byId } from '../lists';
import { rollOff } from './roll-off';
import type { Slot } from './turns';

function compareRanks(left: readonly number[], right: readonly number[]): number {
  return left.map((value, index) => value - (right[index] ?? value)).find((gap) => gap !== 0) ?? 0;
}

/** Slots each newcomer in above the first whom it beats, so that the order of the others holds. */
export function slotIn(play: Play, lineup: readonly Slot[], newcomers: readonly Slot[]): Slot[] {
  const slots = lineup.filter(({ id }) => !byId(newcomers, id));
  // One who has just been deleted is still in the lineup, but cannot roll.
  const everyone = [...slots, ...newcomers].filter(({ id }) => play.findCharacter(id));
  const tieBreaks = new Map<string, number[]>();
  for (const { id, rank } of newcomers) {
    if (tieBreaks.has(id)) continue;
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
