<script lang="ts">
  import Blinds from '@lucide/svelte/icons/blinds';
  import BrickWall from '@lucide/svelte/icons/brick-wall';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Door from '@lucide/svelte/icons/door-closed';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Flame from '@lucide/svelte/icons/flame';
  import Pointer from '@lucide/svelte/icons/mouse-pointer-2';
  import Mask from '@lucide/svelte/icons/venetian-mask';
  import { onMount, untrack } from 'svelte';
  import IconButton from '../controls/IconButton.svelte';
  import type { MapState } from '../map-state.svelte';
  import { wallTools } from '../tools';
  import ChosenWalls from './ChosenWalls.svelte';
  import { KIND_NAMES, editorOf } from './editor.svelte';
  import { wallTool } from './gestures';
  import { unbuiltScenery } from './has-walls';
  import SightSettings from './SightSettings.svelte';

  const MODES = [
    ['choose', 'Choose', Pointer],
    ['wall', KIND_NAMES.wall, BrickWall],
    ['door', KIND_NAMES.door, Door],
    ['secret-door', KIND_NAMES['secret-door'], Mask],
    ['window', KIND_NAMES.window, Blinds],
    ['light', 'Light', Flame],
    ['eraser', 'Eraser', Eraser],
  ] as const;

  const { mapState }: { mapState: MapState } = $props();
  const editor = untrack(() => editorOf(mapState));
  const { toolState, table, sceneId } = editor.mapState;
  const tool = $derived(wallTool(editor));
  const { sight } = $derived(mapState.map);
  let setting = $state(false);

  $effect(() => {
    // The hint is shown here, where it can make way for the settings. While those are open, a tap only closes them.
    const inHand = setting ? { hint: '', tap: () => (setting = false) } : { ...tool, hint: '' };
    untrack(() => wallTools.set(toolState, inHand));
  });
  onMount(() => {
    // This is not in the map's history, since there is nothing in it to take back.
    if (unbuiltScenery(mapState)) void table.act({ type: 'map.setSight', sceneId });
    return () => {
      wallTools.delete(toolState);
      editor.letGo();
    };
  });

  function finish(): void {
    editor.letGo();
    mapState.focus();
  }
</script>

<div class="bar">
  {#if !setting}
    <div class="modes" role="group" aria-label="What to draw">
      {#each MODES as [mode, label, Icon] (mode)}
        <IconButton {label} {Icon} aria-pressed={editor.mode === mode} onclick={() => editor.pick(mode)} />
      {/each}
    </div>
  {/if}
  <div class="wrap tight">
    {#if !setting && (editor.chosenLight ?? editor.chosen[0])}
      <ChosenWalls {editor} />
    {:else}
      {#if !setting}
        <button class="chip" aria-pressed={editor.snaps} onclick={() => (editor.snaps = !editor.snaps)}>
          Snap to grid
        </button>
      {/if}
      {#if !setting && editor.chain.length > 0}
        <button class="primary" onclick={finish}>Finish</button>
      {:else}
        <button aria-expanded={setting} onclick={() => (setting = !setting)}>
          Sight: {sight.mode}{sight.dark && sight.mode !== 'off' ? ', dark' : ''}
          {#if setting}<ChevronUp size={16} />{:else}<ChevronDown size={16} />{/if}
        </button>
      {/if}
    {/if}
  </div>
  {#if setting}
    <SightSettings {mapState} hasFurniture={editor.furniture.length > 0} />
  {:else if tool.hint}
    <p class="small muted">
      <strong>{MODES.find(([mode]) => mode === editor.mode)?.[1]}.</strong>
      {tool.hint}
    </p>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
    max-width: 36rem;
  }

  .modes {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  p {
    /* It takes a line of its own, and does not widen the bar. */
    width: 0;
    min-width: 100%;
    text-align: center;
  }
</style>
