const GAP = 8;

/** For a bar that sticks to the foot of a form: scrolls whatever is focused or unfolded out from under it. */
export function stickyBar(bar: HTMLElement): () => void {
  function uncover(element: HTMLElement): void {
    element.style.scrollMarginBottom = `${bar.offsetHeight + GAP}px`;
    element.scrollIntoView({ block: 'nearest' });
  }

  function onfocusin({ target }: Event): void {
    // A button that is being clicked is not scrolled, because it would slide out from under the pointer.
    if (target instanceof HTMLElement && target.matches(':focus-visible') && !bar.contains(target))
      uncover(target);
  }

  function ontoggle({ target }: Event): void {
    if (target instanceof HTMLDetailsElement && target.open) uncover(target);
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const form = bar.closest('form');
  form?.addEventListener('focusin', onfocusin, options);
  form?.addEventListener('toggle', ontoggle, options);
  return () => listening.abort();
}

/** Focuses an element when it is attached. The HTML attribute would do nothing if another element had the focus. */
export function autofocus(element: HTMLElement): void {
  element.focus();
}
