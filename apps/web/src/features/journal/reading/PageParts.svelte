<script lang="ts">
  import { linkKey, secretsOf } from '@offcuff/table';
  import { untrack, type Snippet } from 'svelte';
  import type { PageCopy } from '../page-copy.svelte';
  import type { SeenPage } from '../pages';
  import { whenInView } from './in-view';
  import PagePart from './PagePart.svelte';
  import { partsOf } from './parts';

  interface Props {
    page: SeenPage;
    text: string;
    /** With this, tasks can be ticked. */
    copy?: PageCopy | undefined;
    /** For a secret passage: where it starts in its page. */
    secretAt?: number;
    /** The heading to go to. A new object goes there again. */
    sought?: { heading?: string } | undefined;
    /** How far down the page was left. */
    scrolled?: number;
    /** Draws a secret passage, given its text and where that starts. */
    passage?: Snippet<[string, number]>;
  }

  /** The milliseconds that drawing may take before the rest waits to be scrolled to. */
  const BUDGET = 1_500;
  const { page, text, copy, secretAt, sought, scrolled = 0, passage }: Props = $props();
  const parts = $derived([...partsOf(text, secretAt === undefined ? secretsOf(text) : [])]);
  let root = $state<HTMLElement>();
  let drawn = $state(1);
  let spent = $state(0);
  let wanted = $derived(sought?.heading);
  let returningTo = $state(untrack(() => scrolled));
  const isResting = $derived(spent > BUDGET && wanted === undefined && returningTo === 0);

  function keyOf(heading: string): string {
    return linkKey(heading).replaceAll(/[^\p{L}\p{N}]/gu, '');
  }

  // One part is drawn at a time, so that the tab answers between them.
  $effect(() => {
    if (drawn >= parts.length || isResting) return;
    const timer = setTimeout(() => {
      const began = performance.now();
      drawn++;
      queueMicrotask(() => (spent += performance.now() - began));
    });
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const [isWhole, scroller] = [drawn >= parts.length, root?.parentElement];
    if (wanted !== undefined) {
      const key = keyOf(wanted);
      const headings = root?.querySelectorAll<HTMLElement>('h3, h4') ?? [];
      const found = [...headings].find(({ textContent }) => keyOf(textContent) === key);
      const folded = found?.closest('details');
      if (folded) folded.open = true;
      found?.scrollIntoView({ block: 'start' });
      found?.focus({ preventScroll: true });
      if (found ?? isWhole) [wanted, returningTo] = [undefined, 0];
    } else if (returningTo > 0 && scroller) {
      scroller.scrollTop = returningTo;
      if (isWhole || scroller.scrollTop >= returningTo - 1) returningTo = 0;
    }
  });
</script>

<div class="page" bind:this={root}>
  {#each parts.slice(0, drawn) as part, index (index)}
    <PagePart {page} {part} {copy} {secretAt} {passage} />
  {/each}
  {#if drawn < parts.length && isResting}
    <p class="muted" {@attach whenInView(() => (spent = 0))}>Loading the rest…</p>
  {/if}
</div>

<style>
  .page {
    line-height: 1.55;
  }

  .page > :global(* + *) {
    margin-top: var(--space-3);
  }
</style>
