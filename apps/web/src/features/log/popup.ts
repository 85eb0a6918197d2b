import { getContext, setContext } from 'svelte';

const POPUP = Symbol('popup');

/** Tells the entries below that they lie over another tab, which may offer the same next steps. */
export function markAsPopup(): void {
  setContext(POPUP, true);
}

export function isInPopup(): boolean {
  return getContext(POPUP) === true;
}
