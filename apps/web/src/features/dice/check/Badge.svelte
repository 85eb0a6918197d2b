<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import ShieldOff from '@lucide/svelte/icons/shield-off';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { EntryHeader } from '@offcuff/rules';
  import { useTable } from '../../../state/context';
  import { labelOf } from './label';

  const ICONS = { checked: ShieldCheck, recomputed: Shield, unchecked: ShieldOff, mismatch: TriangleAlert };
  const { entry }: { entry: EntryHeader } = $props();
  const table = useTable();
  const check = $derived(table.check(entry));
</script>

{#if check}
  {const Icon = $derived(ICONS[check.verdict])}
  <button
    class={['quiet', check.verdict]}
    aria-haspopup="dialog"
    onclick={() => table.ui.open(import('./CheckDialog.svelte'), { entry })}
  >
    <Icon size={14} />{labelOf(check)}
  </button>
{/if}

<style>
  button {
    position: relative;
    align-self: center;
    gap: var(--space-1);
    min-height: 1.5rem;
    padding: 0 var(--space-1);
    font-size: 0.75rem;
  }

  /* A full-sized target, without making every card taller. */
  button::after {
    position: absolute;
    inset: calc((1.5rem - var(--target)) / 2) 0;
    content: '';
  }

  .checked {
    color: var(--good);
  }

  .mismatch,
  .mismatch:hover {
    padding-inline: var(--space-2);
    background: var(--bad);
    color: var(--on-accent);
    font-size: var(--text-s);
  }
</style>
