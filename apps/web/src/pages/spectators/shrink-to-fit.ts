const SMALLEST = 0.5;
const STEP = 0.05;

/** Nobody scrolls a TV, so this makes an element smaller until all of it shows in its parent. */
export function shrinkToFit(element: HTMLElement): () => void {
  const frame = element.parentElement ?? element;
  function fit(): void {
    for (let zoom = 1; zoom >= SMALLEST; zoom -= STEP) {
      element.style.zoom = String(zoom);
      if (frame.scrollHeight <= frame.clientHeight) return;
    }
  }
  const changes = new MutationObserver(fit);
  changes.observe(element, { childList: true, subtree: true });
  const resizes = new ResizeObserver(fit);
  resizes.observe(frame);
  return () => {
    changes.disconnect();
    resizes.disconnect();
  };
}
