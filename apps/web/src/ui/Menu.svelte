<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Snippet } from 'svelte';
  import type { MenuItem } from './menu-item';

  interface Props {
    label: string;
    /** A `false` is left out, so that a list can say `isGm && item`. */
    items: (MenuItem | false)[];
    children?: Snippet;
  }

  const MARGIN = 8;
  const { label, items, children }: Props = $props();
  const shown = $derived(items.filter((item) => item !== false));
  let button = $state<HTMLButtonElement>();
  let open = $state(false);

  function show(list: HTMLElement): void {
    list.showPopover();
    const from = button?.getBoundingClientRect();
    if (!from) return;
    const { offsetWidth, offsetHeight } = list;
    list.style.left = `${Math.max(MARGIN, from.right - offsetWidth)}px`;
    list.style.top = `${Math.max(MARGIN, Math.min(from.bottom + 4, innerHeight - offsetHeight - MARGIN))}px`;
    list.querySelector('button')?.focus();
  }

  function close(): void {
    open = false;
    button?.focus();
  }

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) buttons.at((buttons.findIndex((one) => one === event.target) + by) % buttons.length)?.focus();
    else if (event.key === 'Escape' || event.key === 'Tab') close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

{#if shown.length > 0}
  <button
    bind:this={button}
    type="button"
    class="quiet"
    aria-label={label}
    aria-haspopup="menu"
    aria-expanded={open}
    onclick={() => (open = !open)}
  >
    {#if children}{@render children()}{:else}<Ellipsis size={20} />{/if}
  </button>
{/if}
{#if open}
  <div
    popover="auto"
    role="menu"
    tabindex="-1"
    aria-label={label}
    onkeydown={step}
    ontoggle={({ newState }) => (open = newState === 'open')}
    {@attach show}
  >
    {#each shown as item, index (index)}
      <button
        class={{ danger: item.danger }}
        type="button"
        role="menuitem"
        onclick={() => {
          close();
          item.run();
        }}
      >
        {item.label}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    inset: auto;
    min-width: 12rem;
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    padding: var(--space-1);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--ink);
    box-shadow: var(--shadow);
  }

  div button {
    display: flex;
    justify-content: start;
    width: 100%;
    border: 0;
    font-family: var(--sans);
    font-weight: 500;
    text-align: left;
    outline-offset: -2px;
  }
</style>
