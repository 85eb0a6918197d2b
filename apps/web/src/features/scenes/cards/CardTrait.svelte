<script lang="ts">
  import { diceCount } from '@offcuff/rules';
  import type { Card, CardTrait } from '@offcuff/table';
  import { composeRoll } from '../../rolls/composition';
  import { useTable } from '../../../state/context';
  import Menu from '../../../ui/Menu.svelte';
  import type { MenuItem } from '../../../ui/menu-item';

  const { card, trait }: { card: Card; trait: CardTrait } = $props();
  const table = useTable();
  const { ui } = table;
  const terms = $derived(table.game.againstCard?.(card.title, trait));
  const rollers = $derived<MenuItem[]>(
    table.playable.map((one) => ({
      label: one.name,
      run: () => composeRoll(table, one, terms),
    })),
  );
</script>

<div class="wrap">
  <p class="grow"><strong>{trait.name}</strong> <span class="muted">{diceCount(trait.rating)}</span></p>
  {#if table.isGm}
    <button
      aria-label="Call for a roll against {card.title}"
      onclick={() => ui.open(import('../../rolls/CallDialog.svelte'), { opening: terms })}
    >
      Call for a roll
    </button>
  {:else if rollers.length === 1}
    <button aria-label="Roll against it: {card.title}" onclick={rollers[0]?.run}>Roll against it</button>
  {:else}
    <Menu label="Roll against it: {card.title}" items={rollers}>Roll against it…</Menu>
  {/if}
</div>

<style>
  div {
    margin-top: auto;
  }

  p {
    min-width: 6rem;
  }
</style>
