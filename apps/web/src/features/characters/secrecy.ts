import type { Character } from '@offcuff/rules';

/** Whether the GM has hidden a foe, rather than its not having been seen yet. */
export function isHiddenByGm({ hidden, unseen }: Character): boolean {
  return unseen?.hidden ?? hidden;
}

/** Why the table does not know of a foe, if it does not. */
export function secrecyOf(foe: Character): 'Hidden' | 'Not seen yet' | undefined {
  if (isHiddenByGm(foe)) return 'Hidden';
  return foe.unseen && 'Not seen yet';
}
