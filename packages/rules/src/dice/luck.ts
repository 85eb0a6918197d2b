import { sum } from '../arithmetic';
import { provenDraws, type DiceEntry, type ThrowsOf } from './check/shown';
import type { Throw } from './throws';

/** How often each face of one kind of die came up for one seat. */
export interface FaceCount {
  seatId: string;
  sides: number;
  faces: Record<number, number>;
}

export interface LuckPage {
  counts: FaceCount[];
  /** The cursor for the stretch of the log before this one, or null at its start. */
  before: string | null;
}

/** Adds up the counts that are for the same seat and die. */
export function mergeCounts(counts: readonly FaceCount[]): FaceCount[] {
  const merged = new Map<string, FaceCount>();
  for (const { seatId, sides, faces } of counts) {
    const total = merged.get(`${sides}:${seatId}`) ?? { seatId, sides, faces: {} };
    merged.set(`${sides}:${seatId}`, total);
    for (const [face, times] of Object.entries(faces))
      total.faces[Number(face)] = (total.faces[Number(face)] ?? 0) + times;
  }
  return [...merged.values()];
}

function serverThrows(entry: DiceEntry, throwsOf: ThrowsOf): Throw[] {
  // A second try shows the same opposing dice again.
  const throws = throwsOf(entry).filter(({ side }) => !(entry.superseded && side === 'opposing'));
  if (!entry.typed) return throws;
  // A card does not say which side was typed in, so only what its proof vouches for counts.
  const proven = provenDraws(entry).join();
  return throws.filter(({ draws }) => draws.join() === proven).slice(0, 1);
}

/** `playerOf` names the seat for dice that someone else's command threw, such as a defender's. */
export function countFaces(
  entries: readonly DiceEntry[],
  throwsOf: ThrowsOf,
  playerOf: (characterId: string | null) => string,
): FaceCount[] {
  return mergeCounts(
    entries.flatMap((entry) =>
      serverThrows(entry, throwsOf).flatMap(({ draws, side, who }) => {
        const seatId = who && side !== 'own' ? playerOf(who.characterId) : (entry.author?.seatId ?? '');
        return draws.map(([sides, face]) => ({ seatId, sides, faces: { [face]: 1 } }));
      }),
    ),
  );
}

export interface Luck {
  rolled: number;
  average: number;
  fairAverage: number;
  /** How far the average is from fair, in standard errors. */
  deviation: number;
  /** A bar per face, or per run of faces on a die with too many to draw. */
  bars: { from: number; to: number; rolled: number; fair: number }[];
}

const MOST_BARS = 20;

/** For counts of one kind of die, which hold at least one face. */
export function luckOf(sides: number, counts: readonly FaceCount[]): Luck {
  const faces = counts.flatMap((count) =>
    Object.entries(count.faces).map(([face, times]) => ({ face: Number(face), times })),
  );
  const timesWithin = (from: number, to: number): number =>
    sum(faces.filter(({ face }) => face >= from && face <= to).map(({ times }) => times));
  const rolled = timesWithin(1, sides);
  const average = sum(faces.map(({ face, times }) => face * times)) / rolled;
  const fairAverage = (sides + 1) / 2;
  const error = Math.sqrt((sides ** 2 - 1) / 12 / rolled);
  const width = sides <= MOST_BARS ? 1 : Math.ceil(sides / 10);
  const bars = Array.from({ length: Math.ceil(sides / width) }, (_bar, index) => {
    const from = index * width + 1;
    const to = Math.min(sides, from + width - 1);
    return { from, to, rolled: timesWithin(from, to), fair: (rolled * (to - from + 1)) / sides };
  });
  return { rolled, average, fairAverage, deviation: error === 0 ? 0 : (average - fairAverage) / error, bars };
}
