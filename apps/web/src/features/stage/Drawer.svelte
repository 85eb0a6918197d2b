<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { useTable } from '../../state/context';

  const { label, children }: { label: string; children: Snippet } = $props();
  const { ui } = useTable();
  const opener = document.activeElement;

  function close(): void {
    ui.drawer = undefined;
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  /** A drawer that a button opened takes the focus from it. One that opens by itself leaves a typist alone. */
  function takeFocus(drawer: HTMLElement): void {
    if (opener?.hasAttribute('aria-expanded')) drawer.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    close();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Escape works from any control within) -->
<aside class="floating" aria-label={label} tabindex="-1" {onkeydown} {@attach takeFocus}>
  <header class="row">
    <p class="eyebrow grow">{label}</p>
    <button class="quiet" aria-label="Put away {label.toLowerCase()}" onclick={close}><X size={18} /></button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="stack" tabindex="0">{@render children()}</div>
</aside>

<style>
  aside {
    --top: 4.75rem;
    position: absolute;
    z-index: 2;
    top: var(--top);
    right: calc(var(--space-2) - var(--overhang));
    display: flex;
    flex-direction: column;
    width: min(var(--drawer, 28rem), 100cqw - var(--target) - 1.5rem);
    max-height: max(
      9rem,
      100cqh - var(--top) - max(var(--dock), var(--chat)) - var(--covered) - var(--space-2)
    );
    outline: none;
  }

  /* There is no room beside the map's offers, and a drawer can open by itself. */
  @container stage (width < 52rem) {
    :global(section:has([data-sight-offer])) ~ aside {
      --top: 12.5rem;
    }
  }

  @container stage (width < 30rem) {
    aside {
      width: min(var(--drawer, 28rem), 100cqw - 1rem);
    }
  }

  @media (900px <= width < 1280px) {
    :global(.logged) aside {
      width: min(var(--drawer, 28rem), var(--overhang) + 3.25rem);
    }

    /* A roll that is being put together has the same place. */
    :global(.logged.composing) aside {
      visibility: hidden;
    }
  }

  header {
    padding-left: var(--space-3);
  }

  div {
    position: relative;
    padding: 0 var(--space-3) var(--space-3);
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
