<script lang="ts">
  import type { SceneMap } from '@offcuff/table';
  import Choices from '../../../ui/Choices.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import type { MapState } from '../map-state.svelte';
  import ForgetDialog from './ForgetDialog.svelte';

  const MEANINGS = {
    off: 'You reveal the map yourself, with the fog tool.',
    party: 'Everyone sees what any of the party sees.',
    own: 'Each player sees only through their own tokens.',
  };

  const { mapState, hasFurniture }: { mapState: MapState; hasFurniture: boolean } = $props();
  const { sceneId, table } = $derived(mapState);
  const { sight } = $derived(mapState.map);

  function set(wanted: Partial<SceneMap['sight']>): Promise<void> {
    // Someone who turns sight off here does not want to be offered it.
    if (wanted.mode === 'off') mapState.stopOffering('sight');
    return mapState.history.edit({ type: 'map.setSight', sceneId, ...wanted });
  }
</script>

<Choices
  label="Who reveals the map"
  choices={[
    ['off', 'Off'],
    ['party', 'Party'],
    ['own', 'Own'],
  ] as const}
  value={sight.mode}
  onchange={(mode) => mode !== sight.mode && set({ mode })}
/>
<p class="small muted" role="status">{MEANINGS[sight.mode]}</p>
{#if sight.mode !== 'off'}
  <Choices
    label="Light"
    choices={[
      [false, 'Daylight'],
      [true, 'Dark'],
    ]}
    value={sight.dark}
    onchange={(dark) => dark !== sight.dark && set({ dark })}
  />
  {#if hasFurniture}
    <label class="check small">
      <Tick checked={sight.objects} onchange={(objects) => set({ objects })} /> Furniture blocks sight
    </label>
  {/if}
  <button class="quiet" onclick={() => table.ui.open(ForgetDialog, { sceneId })}>
    Forget what was explored
  </button>
{/if}

<style>
  p {
    /* It takes a line of its own, and does not widen the bar. */
    width: 0;
    min-width: 100%;
    text-align: center;
  }
</style>
