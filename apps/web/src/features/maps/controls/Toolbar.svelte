<script lang="ts">
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Hand from '@lucide/svelte/icons/hand';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Radar from '@lucide/svelte/icons/locate-fixed';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Lasso from '@lucide/svelte/icons/square-dashed';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { MapState } from '../map-state.svelte';
  import IconButton from './IconButton.svelte';

  const TOOLS = [
    { tool: 'move', label: 'Move', Icon: Hand, forGm: false },
    { tool: 'select', label: 'Select several', Icon: Lasso, forGm: true },
    { tool: 'draw', label: 'Draw', Icon: Pencil, forGm: false },
    { tool: 'ruler', label: 'Ruler', Icon: Ruler, forGm: false },
    { tool: 'ping', label: 'Ping', Icon: Radar, forGm: false },
    { tool: 'fog', label: 'Fog', Icon: CloudFog, forGm: true },
    { tool: 'grid', label: 'Grid', Icon: Grid, forGm: true },
  ] as const;

  const { mapState }: { mapState: MapState } = $props();
  const { toolState, history, table } = $derived(mapState);
  const tools = $derived(
    TOOLS.filter(
      ({ tool, forGm }) => table.isGm || !forGm || (tool === 'select' && table.playable.length > 1),
    ),
  );
</script>

{#each tools as { tool, label, Icon } (tool)}
  <IconButton {label} {Icon} aria-pressed={toolState.tool === tool} onclick={() => toolState.pick(tool)} />
{/each}
<IconButton
  label="Undo my map edit"
  Icon={Undo}
  data-repeats
  aria-disabled={!history.canUndo}
  onclick={() => history.undo()}
/>
<IconButton
  label="Redo my map edit"
  Icon={Redo}
  data-repeats
  aria-disabled={!history.canRedo}
  onclick={() => history.redo()}
/>
