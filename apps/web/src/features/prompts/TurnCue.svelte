<script lang="ts">
  import type { Character } from '@offcuff/rules';
  import { useTable } from '../../state/context';

  const { character }: { character: Character } = $props();
  const table = useTable();
  const { ui, game } = table;
</script>

<section class={['card wrap', { mapped: table.map }]} aria-label="Your turn">
  <h2 class="grow">Your turn: {character.name}</h2>
  <div class="wrap">
    {#if game.TurnActions}<game.TurnActions {character} />{/if}
    {#if ui.tab !== 'stage'}<button class="go" onclick={() => (ui.tab = 'stage')}>
        Go to the fight
      </button>{/if}
  </div>
</section>

<style>
  section {
    margin: var(--space-2) var(--space-3);
    padding-block: var(--space-2);
    border: 2px solid var(--accent);
  }

  h2 {
    flex-basis: 7rem;
    font-size: 1.05rem;
  }

  /* A wide screen has the fight in view, unless a map has pushed it down. */
  @media (width >= 900px) {
    section:not(.mapped),
    .go {
      display: none;
    }
  }
</style>
