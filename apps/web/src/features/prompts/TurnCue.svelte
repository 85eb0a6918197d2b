<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { Character } from '@offcuff/rules';
  import { useTable } from '../../state/context';

  const { character }: { character: Character } = $props();
  const table = useTable();
  const { ui, game } = table;

  function goToFight(): void {
    ui.show('stage');
    if (table.map) ui.toggle('fight');
  }
</script>

<section class="card row" aria-label="Your turn">
  <h2 class="grow">
    <span class="eyebrow">Your turn<span class="unseen">:</span></span>
    <span class="clip">{character.name}</span>
  </h2>
  {#if game.TurnActions}<game.TurnActions {character} />{/if}
  {#if !ui.isInView('stage') || (table.map && ui.drawer !== 'fight')}
    <button class="quiet" aria-label="Go to the fight" title="Go to the fight" onclick={goToFight}>
      <Swords size={19} />
    </button>
  {/if}
</section>

<style>
  section {
    align-self: var(--forms-side, center);
    max-width: 100%;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    border: 2px solid var(--accent);
  }

  section:has(:global([data-same-attack])) {
    flex-wrap: wrap;
  }

  h2 {
    display: grid;
    min-width: 5.5rem;
    flex-basis: auto;
    padding-right: var(--space-1);
    font-size: 1.05rem;
  }

  .eyebrow {
    color: var(--accent);
    white-space: nowrap;
  }
</style>
