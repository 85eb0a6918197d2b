import type { Attachment } from 'svelte/attachments';

/** Calls `seen` when the element comes into view. */
export function whenInView(seen: () => unknown): Attachment {
  return (element) => {
    const observer = new IntersectionObserver((changes) => {
      if (changes.some(({ isIntersecting }) => isIntersecting)) seen();
    });
    observer.observe(element);
    return () => observer.disconnect();
  };
}
