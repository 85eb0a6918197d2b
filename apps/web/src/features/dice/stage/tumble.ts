import { clamp } from '@offcuff/rules';
import type { Placing } from './paint-die';
import { inTurn, turn, type Rotation, type Vector } from './space';

export interface Size {
  width: number;
  height: number;
}

/** The patch of the stage that a throw's dice lie on. Nothing outside it is painted. */
export interface Patch extends Size {
  radius: number;
  spots: { x: number; y: number }[];
}

/** One die's way to its place. Chance decides only how it looks, never how it lands. */
export interface Tumble {
  spot: { x: number; y: number };
  /** Where it starts, measured from its spot. */
  from: { x: number; y: number };
  axis: Vector;
  turns: number;
  spin: number;
  twist: number;
  duration: number;
}

/** The moments at which a die strikes the table, as shares of its tumble. */
export const BOUNCES = [0.2, 0.48, 0.68, 0.81, 0.89];
/** These are in radii. The margin leaves room for a die's bounce and its shadow. */
const SPACING = 2.3;
const MARGIN = 1.7;
/** How far a die may trail behind its place in the group. The canvas reaches this much further towards the thrower. */
export const TRAIL = 3;

/** Lays dice out in even rows, as large as the room allows. */
export function patchFor(count: number, room: Size, largest: number): Patch {
  const span = (dice: number): number => (dice - 1) * SPACING + 2 * MARGIN;
  const fits = Array.from({ length: count }, (_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(count / rows);
    return { rows, columns, radius: Math.min(largest, room.width / span(columns), room.height / span(rows)) };
  });
  // Fewer rows are worth slightly smaller dice.
  const { rows, columns, radius } = fits.reduce((best, one) =>
    one.radius > best.radius * 1.12 ? one : best,
  );
  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const lacking = columns - Math.min(columns, count - row * columns);
    return {
      x: (MARGIN + ((index % columns) + lacking / 2) * SPACING) * radius,
      y: (MARGIN + 0.2 + row * SPACING) * radius,
    };
  });
  return { width: span(columns) * radius, height: span(rows) * radius, radius, spots };
}

/** `heading` is the direction of the throw, as an angle. */
export function planTumbles(
  patch: Patch,
  heading: number,
  landsAfter: number,
  random: () => number,
): Tumble[] {
  const { radius, width, height } = patch;
  const about = (reach: number): number => (random() * 2 - 1) * reach;
  const forwards = Math.sign(Math.cos(heading));
  return patch.spots.map(({ x, y }) => {
    const rolling = heading + about(0.6);
    return {
      spot: { x: x + about(radius * 0.08), y: y + about(radius * 0.2) },
      // They leave the hand in a stream, and those that land nearest leave it last.
      from: {
        x: -forwards * radius * TRAIL * ((forwards > 0 ? 1 - x / width : x / width) * 0.65 + random() * 0.35),
        y: (height / 2 - y) * 0.3 + radius * 0.35 + about(radius * 0.45),
      },
      axis: [-Math.sin(rolling), Math.cos(rolling), 0],
      turns: 1.7 + about(0.4),
      spin: about(2.4),
      twist: (random() < 0.5 ? -1 : 1) * (0.12 + random() * 0.2),
      duration: landsAfter * (0.74 + random() * 0.26),
    };
  });
}

/** How much of a movement that slows to a stop is still to come. */
export function remaining(elapsed: number, duration: number, power: number): number {
  return (1 - clamp(elapsed / duration, 0, 1)) ** power;
}

/** A die drops from the hand, and each bounce is shorter and lower than the last. */
function heightAt(share: number): number {
  const next = BOUNCES.findIndex((at) => at > share);
  const end = BOUNCES[next];
  if (end === undefined) return 0;
  const start = BOUNCES[next - 1] ?? -end;
  return (share - start) * (end - share) * 30;
}

export function placingAt(tumble: Tumble, rest: Rotation, radius: number, elapsed: number): Placing {
  const { spot, from, axis, turns, spin, duration } = tumble;
  const share = clamp(elapsed / duration, 0, 1);
  const left = remaining(elapsed, duration, 2);
  // It tips a little past its face, and rocks back.
  const rock = share > 0.76 ? Math.sin(((share - 0.76) / 0.24) * Math.PI) ** 2 * 0.2 : 0;
  const rolled = rock - turns * 2 * Math.PI * remaining(elapsed, duration * 0.9, 1.6);
  return {
    x: spot.x + from.x * left,
    y: spot.y + from.y * left,
    radius,
    height: heightAt(share),
    pose: inTurn(rest, turn([0, 0, 1], spin * left), turn(axis, rolled)),
    settled: clamp((share - 0.75) * 4, 0, 1),
  };
}
