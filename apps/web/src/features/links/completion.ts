import { getAllContexts } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** For a component: with this attached, a field offers names after `[[`. The code is fetched once that is typed. */
export function linkCompletion(): Attachment<HTMLInputElement | HTMLTextAreaElement> {
  const context = getAllContexts();
  return (field) => {
    let closing: Promise<() => void> | undefined;
    const stop = on(field, 'input', () => {
      if (field.value.includes('[['))
        closing ??= import('./offer-links').then(
          ({ offerLinks }) => offerLinks(field, context),
          // A name can still be typed in full.
          () => stop,
        );
    });
    return () => {
      stop();
      void closing?.then((close) => close());
    };
  };
}
