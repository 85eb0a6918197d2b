import type { Profile, Viewer } from '@offcuff/rules';

export type Owned = Pick<Profile, 'ownerId'>;

/** A spectator has no seat and a foe has no owner, which does not make the foe theirs. */
export function owns({ seatId }: Viewer, { ownerId }: Owned): boolean {
  return seatId !== null && ownerId === seatId;
}

/** The GM controls every character, but plays only their own and those that no player has. */
export function plays(viewer: Viewer, character: Owned): boolean {
  return owns(viewer, character) || (viewer.role === 'gm' && character.ownerId === null);
}
