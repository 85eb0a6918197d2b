<script lang="ts">
  import type { Path } from '@offcuff/rules/custom/faults';
  import Columns from './Columns.svelte';
  import Whole from './Whole.svelte';

  const { path, starts = true }: { path: Path; starts?: boolean } = $props();
</script>

<Columns>
  <Whole path={[...path, 'min']} label="Lowest" placeholder="Any" />
  <Whole path={[...path, 'max']} label="Highest" placeholder="Any" />
  {#if starts}<Whole path={[...path, 'start']} label="Starts at" placeholder="0" />{/if}
</Columns>
