import type { Viewer } from '@offcuff/rules';

/** Whoever has a sight of their own: a seat, or the party as one. */
export type Watcher = string;

/** No seat can have this id. */
export const PARTY: Watcher = 'all';

/** Whose sight a viewer gets. The GM has none, and nor has anyone while sight is off. */
export function watcherOf(
  { role, seatId }: Viewer,
  map: { sight: { mode: string } } | undefined,
): Watcher | undefined {
  if (!map || map.sight.mode === 'off' || role === 'gm') return undefined;
  return map.sight.mode === 'own' ? (seatId ?? PARTY) : PARTY;
}

/** Whether a watcher sees through a character's token. */
export function seesThrough(
  watcher: Watcher,
  { side, ownerId = null }: { side: string; ownerId?: string | null },
): boolean {
  return watcher === PARTY ? side === 'party' || ownerId !== null : ownerId === watcher;
}

export function exploredId(sceneId: string, watcher: Watcher): string {
  return `explored:${sceneId}:${watcher}`;
}
