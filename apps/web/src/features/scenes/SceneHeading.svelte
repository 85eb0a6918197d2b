<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Scene } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import { showScene } from './show-scene';

  const { scene }: { scene: Scene } = $props();
  const table = useTable();
  const { ui } = table;
  const shown = $derived(table.find('scene', table.record.shownSceneId));
</script>

<header class={['wrap', { compact: table.map }]}>
  <div class="title row tight grow">
    <h2>{scene.title}</h2>
    {#if table.isGm}
      <button
        class="quiet"
        aria-label="Edit the scene"
        onclick={() => ui.open(import('./SceneDialog.svelte'), { sceneId: scene.id })}
      >
        <Pencil size={17} />
      </button>
    {/if}
  </div>
  {#if scene !== shown}
    <span class="tag">Only you see this</span>
    <button class="quiet" onclick={() => (ui.sceneId = undefined)}>Close</button>
    <button class="primary" onclick={() => showScene(table, scene.id)}>Show to the table</button>
  {/if}
</header>

<style>
  .title {
    flex-basis: auto;
  }

  h2 {
    font-size: clamp(1.6rem, 2.6vw, 2.3rem);
  }

  .compact h2 {
    font-size: 1.35rem;
  }
</style>
