import { mount, unmount } from 'svelte';
import LinkTyping from './LinkTyping.svelte';

/** The choices go outside the field's label, or they would become part of its name. */
export function offerLinks(
  field: HTMLInputElement | HTMLTextAreaElement,
  context: Map<unknown, unknown>,
): () => void {
  const target = (field.closest('label') ?? field).parentElement ?? document.body;
  const typing = mount(LinkTyping, { target, context, props: { field } });
  return () => void unmount(typing);
}
