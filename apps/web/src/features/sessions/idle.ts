import type { EntryHeader } from '@offcuff/rules';

const IDLE = 8 * 60 * 60_000;

/** When this game session's latest break of eight hours or more began, if it has had one. */
export function lastBreak(entries: readonly EntryHeader[], session: number, now: number): number | undefined {
  const times = [...entries.filter((entry) => entry.session === session).map(({ at }) => at), now];
  return times.findLast((at, index) => (times[index + 1] ?? at) - at >= IDLE);
}
