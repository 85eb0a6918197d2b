<script lang="ts">
  import Scroll from '@lucide/svelte/icons/scroll';
  import { onDestroy } from 'svelte';
  import { useTable } from '../../state/context';
  import Controls from '../../ui/Controls.svelte';
  import MapPanel from '../maps/MapPanel.svelte';
  import Cards from '../scenes/cards/Cards.svelte';
  import SceneWords from '../scenes/SceneWords.svelte';
  import Drawer from './Drawer.svelte';

  const table = useTable();
  const { ui, game } = table;
  const { scene, map } = $derived(table);
  const fighting = $derived(game.fight?.glance(table) !== undefined);
  const pressing = $derived(table.seated && (game.pressing?.(table) ?? false));
  const cards = $derived(
    table.all('card').filter((card) => card.pinned ?? card.sceneId === scene?.id).length,
  );
  let sceneButton = $state<HTMLElement>();

  $effect(() => {
    if (pressing) ui.drawer = 'scene';
  });
  $effect(() => {
    if (fighting || ui.drawer !== 'fight') return;
    ui.drawer = undefined;
    // The button that opened the drawer has gone with the fight, so its neighbour takes the focus.
    if (document.activeElement === document.body) sceneButton?.focus({ preventScroll: true });
  });
  onDestroy(() => (ui.drawer = undefined));
</script>

{#snippet shared()}
  {#if game.Stage}<Controls><game.Stage /></Controls>{/if}
{/snippet}

<!-- The stage when there is a map. All that a backdrop would have on top is in drawers. -->
{#if scene && map}
  {#key map.id}<MapPanel {map} title={scene.title} />{/key}
  <div class={['corner row', { fighting }]}>
    {#if game.Gauge}<div class="gauge"><game.Gauge /></div>{/if}
    <button
      class="floating"
      aria-label="The scene’s words and cards"
      title="The scene’s words and cards"
      aria-expanded={ui.drawer === 'scene'}
      data-cards={cards || undefined}
      onclick={() => ui.toggle('scene')}
      bind:this={sceneButton}
    >
      <Scroll size={19} />
    </button>
  </div>
  {#if ui.drawer === 'scene'}
    <Drawer label="The scene">
      {#if pressing}{@render shared()}{/if}
      <SceneWords {scene} />
      {#if !pressing}{@render shared()}{/if}
      <Cards sceneId={scene.id} />
    </Drawer>
  {:else if ui.drawer === 'fight' && game.fight}
    <Drawer label="The fight"><Controls><game.fight.View /></Controls></Drawer>
  {/if}
{/if}

<style>
  .corner {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
    align-items: start;
  }

  button {
    position: relative;
    width: calc(var(--target) + 2px);
    height: calc(var(--target) + 2px);
    padding: 0;
    border-radius: var(--radius);
  }

  :global([data-tv]) button {
    display: none;
  }

  [data-cards]::after {
    position: absolute;
    bottom: -0.3rem;
    left: -0.3rem;
    min-width: 1.15rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.72rem;
    line-height: 1.15rem;
    content: attr(data-cards);
  }

  /* The turn strip needs the whole row. The gauge is still in the scene's drawer. */
  @container stage (width < 40rem) {
    .fighting .gauge {
      display: none;
    }
  }
</style>
