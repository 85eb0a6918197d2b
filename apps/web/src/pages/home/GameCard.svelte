<script lang="ts">
  import Die from '../../features/dice/Die.svelte';
  import type { GameListing } from '../../systems/view';

  let { game, chosen = $bindable() }: { game: GameListing; chosen: string } = $props();
  const { info, accent, sample, start } = $derived(game);
</script>

<label class={['card stack', { fresh: chosen === info.id, slim: start }]} style:--accent={accent}>
  <span class="row">
    <span class="serif grow">{info.name}</span>
    <input type="radio" name="game" value={info.id} bind:group={chosen} />
  </span>
  <span class="feel">{info.feel}</span>
  <span class="row tight dice">
    {#each sample as { face, strong }, index (index)}<Die
        {face}
        {index}
        look={strong ? 'strong' : 'weak'}
      />{/each}
  </span>
  <span class="small muted">{info.rolls}</span>
</label>

<style>
  label {
    gap: var(--space-2);
    padding: var(--space-4);
    cursor: pointer;
    --die: 2rem;
  }

  label:has(:checked) {
    border-color: var(--accent);
    box-shadow:
      0 0 0 1px var(--accent),
      var(--shadow);
  }

  .serif {
    color: var(--accent);
    font-size: var(--text-xl);
  }

  .feel {
    flex-grow: 1;
  }

  /* A game that has yet to be defined takes one line, under those that are ready. */
  .slim {
    flex-flow: row wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0 var(--space-4);
    padding: var(--space-2) var(--space-4);
  }

  .slim > .row:first-child {
    display: contents;
  }

  .slim .serif {
    flex: none;
    font-size: var(--text-l);
  }

  .slim input {
    order: 1;
    margin-left: auto;
  }

  .slim .dice,
  .slim .muted {
    display: none;
  }

  @media (width < 1100px) {
    .slim .feel {
      flex-basis: 100%;
      order: 2;
    }
  }

  @media (width < 600px) {
    label {
      gap: var(--space-1);
      padding: var(--space-3) var(--space-4);
      font-size: var(--text-s);
    }

    .serif {
      font-size: var(--text-l);
    }

    .dice {
      display: none;
    }
  }
</style>
