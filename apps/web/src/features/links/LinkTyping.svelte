<script lang="ts">
  import { on } from 'svelte/events';
  import { linkBegun, type Begun } from './link-typing';
  import LinkChoices from './LinkChoices.svelte';

  const { field }: { field: HTMLInputElement | HTMLTextAreaElement } = $props();
  let begun = $state.raw<Begun>();
  /** Where the link starts whose choices were put away. */
  let dismissed = $state<number>();

  function look(): void {
    const { value, selectionStart, selectionEnd } = field;
    const typing = document.activeElement === field && selectionStart === selectionEnd;
    const now = typing ? linkBegun(value, selectionStart ?? 0) : undefined;
    if (JSON.stringify(now) !== JSON.stringify(begun)) begun = now;
    if (!now) dismissed = undefined;
  }

  function write(link: string): void {
    if (!begun) return;
    field.setRangeText(link, begun.start, begun.end, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }

  $effect(() => {
    // A field can lose the focus while it is being taken off the page, when no state may change.
    const soon = (): void => queueMicrotask(look);
    const stops = ['input', 'keyup', 'click', 'blur'].map((type) => on(field, type, soon));
    soon();
    return () => stops.forEach((stop) => stop());
  });
</script>

{#if begun && begun.start !== dismissed}
  <LinkChoices {field} {begun} onchoose={write} ondismiss={() => (dismissed = begun?.start)} />
{/if}
