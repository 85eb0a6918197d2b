import { getContext, setContext } from 'svelte';

const POPUP = Symbol('popup');

/** Tells the entries inside that they are in a popup over another tab, which may already show the same buttons. */
export function markAsPopup(): void {
  setContext(POPUP, true);
}

export function isInPopup(): boolean {
  return getContext(POPUP) === true;
}
