<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Dices from '@lucide/svelte/icons/dices';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Primer from '../reference/Primer.svelte';
  import { useTable } from '../../state/context';
  import Controls from '../../ui/Controls.svelte';

  import MapProgress from '../maps/upload/MapProgress.svelte';
  import SceneView from './SceneView.svelte';
  import SessionOffer from '../sessions/SessionOffer.svelte';
  import Spotlight from './Spotlight.svelte';

  const table = useTable();
  const { info } = table.listing;
  /** The last roll is no longer shown once a new scene starts. */
  const latest = $derived(
    table.entries.findLast(({ kind, struck }) => ['roll', 'dice', 'scene'].includes(kind) && !struck),
  );
</script>

{#snippet play()}
  <Controls>
    {#if table.game.Stage}<table.game.Stage />{/if}
  </Controls>
{/snippet}

<div class={['stage stack', { mapped: table.map, enlarged: table.ui.enlarged }]}>
  {#if table.isGm}
    <div class="tools wrap">
      <button onclick={() => table.ui.open(import('../rolls/CallDialog.svelte'), {})}>
        <Dices size={18} /> Call for a roll
      </button>
      <button onclick={() => table.ui.open(import('./ScenesDialog.svelte'), {})}>
        <Clapperboard size={18} /> Scenes
      </button>
      <button onclick={() => table.ui.open(import('../random-tables/RandomTablesDialog.svelte'), {})}>
        <ListOrdered size={18} /> Random tables
      </button>
      <table.game.GmTools />
    </div>

    <MapProgress />
  {/if}
  <SessionOffer />
  {#if table.scene}
    <SceneView scene={table.scene}>
      {@render play()}
    </SceneView>
  {:else}
    {@render play()}
  {/if}
  <div class="middle stack">
    {#if latest && latest.kind !== 'scene' && !table.map}
      <Spotlight entry={latest} />
    {:else if !table.scene}
      <h2>{table.record.name}</h2>
      <Primer {info} />
    {/if}
  </div>
</div>

<style>
  .stage {
    max-width: 56rem;
    min-height: 100%;
    margin-inline: auto;
    padding: var(--space-3);
  }

  .mapped {
    max-width: none;
  }

  .enlarged > :global(:not(.enlarged)) {
    display: none;
  }

  .tools {
    justify-content: center;
  }

  .middle {
    gap: var(--space-5);
    max-width: 30rem;
    margin: auto;
    padding: var(--space-4) var(--space-2) var(--space-6);
  }

  h2 {
    font-size: clamp(1.8rem, 3.4vw, 2.8rem);
  }
</style>
