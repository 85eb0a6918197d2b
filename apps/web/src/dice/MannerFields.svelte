<script lang="ts">
  import { useTable } from '../table/context';
  import type { RollManner } from './roll-manner.svelte';
  import VisibilityPicker from './VisibilityPicker.svelte';

  let { manner = $bindable(), fixedVisibility = false }: { manner: RollManner; fixedVisibility?: boolean } =
    $props();
  const table = useTable();
</script>

{#if !fixedVisibility}<VisibilityPicker bind:value={manner.visibility} alone={table.isGm} />{/if}
{#if table.settings.typedDice}
  <label class="field">
    Rolled real dice? Type the faces
    <input bind:value={manner.typedFaces} placeholder="4 6 1" autocomplete="off" />
  </label>
{/if}
