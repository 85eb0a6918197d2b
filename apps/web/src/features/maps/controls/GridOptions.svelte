<script lang="ts">
  import { LIMITS } from '@offcuff/rules';
  import type { Grid } from '@offcuff/table';
  import Stepper from '../../../ui/Stepper.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import type { MapState } from '../map-state.svelte';
  import { setGrid } from '../tools/grid';

  const KINDS = {
    square: 'Squares',
    'pointy-hex': 'Hexes, point up',
    'flat-hex': 'Hexes, flat top',
    none: 'No grid',
  };

  const { coordinate, gridSize } = LIMITS.stage;
  const { least, most } = gridSize;

  const { mapState }: { mapState: MapState } = $props();
  const { grid, width } = $derived(mapState.map);
  /** Flat-topped hexes interlock, so their columns are closer together than their centres. */
  const pitch = $derived(grid.kind === 'flat-hex' ? Math.sqrt(3) / 2 : 1);
</script>

{#snippet measure(
  label: string,
  value: number,
  range: [number, number],
  gridFor: (typed: number) => Partial<Grid>,
)}
  <label class="field">
    {label}
    <input
      type="number"
      step="any"
      required
      min={Math.ceil(range[0] * 100) / 100}
      max={Math.floor(range[1])}
      value={Math.round(value * 100) / 100}
      onchange={({ currentTarget }) =>
        currentTarget.reportValidity() && setGrid(mapState, gridFor(currentTarget.valueAsNumber))}
    />
  </label>
{/snippet}

<div class="fields wrap">
  <label class="field">
    Kind
    <select bind:value={() => grid.kind, (kind) => void setGrid(mapState, { kind })}>
      {#each Object.entries(KINDS) as [kind, name] (kind)}<option value={kind}>{name}</option>{/each}
    </select>
  </label>
  {@render measure(
    'Columns',
    width / (grid.size * pitch),
    [width / (most * pitch), width / (least * pitch)],
    (columns: number) => ({
      size: width / (columns * pitch),
    }),
  )}
  {@render measure('Cell, pixels', grid.size, [least, most], (size: number) => ({ size }))}
  {#if grid.kind !== 'none'}
    {@render measure('Shift right', grid.x, [-coordinate, coordinate], (x: number) => ({ x }))}
    {@render measure('Shift down', grid.y, [-coordinate, coordinate], (y: number) => ({ y }))}
    <label class="check small">
      <Tick checked={grid.drawn} onchange={(drawn: boolean) => setGrid(mapState, { drawn })} />
      Show lines in play
    </label>
  {/if}
</div>
<p class="wrap tight small">
  To line it up, drag on the picture {grid.kind === 'square' ? 'corner to corner' : 'centre to centre'} across
  <Stepper label="Cells to drag across" bind:value={mapState.toolState.span} min={1} /> cells.
</p>

<style>
  .fields {
    align-items: end;
  }

  input[type='number'] {
    width: 5rem;
    padding-inline: var(--space-2);
  }
</style>
