import { on } from 'svelte/events';

/** Two touches this close are a double tap. A mouse's clicks are counted by the browser, but not every phone's. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };

interface Tap {
  event: MouseEvent;
  /** Tells whether the tap is on a control marked `data-repeats`, such as a counter, where every tap is intended. */
  counting: boolean;
  sentRequest: boolean;
}

let last: Tap | undefined;
/** The tap whose handlers are running. */
let current: Tap | undefined;

export function noteRequest(): void {
  if (current) current.sentRequest = true;
}

export function isCounting(): boolean {
  return current?.counting ?? false;
}

function follows(first: MouseEvent, second: MouseEvent): boolean {
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.pixels
  );
}

/**
 * Drops the second half of a double tap whose first half sent a request. On a quick link the answer comes
 * between the two, and the second would land on whatever has taken the button's place.
 */
export function ignoreSecondTaps(page: Window): () => void {
  let touching = false;

  function judge(event: MouseEvent): void {
    const again = event.detail > 1 || (touching && event.detail === 1 && last && follows(last.event, event));
    const counting = event.target instanceof Element && event.target.closest('[data-repeats]') !== null;
    if (again && last?.sentRequest && !(last.counting && counting)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    last = current = { event, counting, sentRequest: false };
    setTimeout(() => (current = undefined));
  }

  const stops = [
    on(page, 'pointerdown', ({ pointerType }) => (touching = pointerType !== 'mouse'), { capture: true }),
    on(page, 'click', judge, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
}
