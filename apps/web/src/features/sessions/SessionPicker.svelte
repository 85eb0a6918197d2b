<script lang="ts">
  import { useTable } from '../../state/context';

  let { value = $bindable(), orAll = false }: { value: number | undefined; orAll?: boolean } = $props();
  const table = useTable();
  const { session: newest } = $derived(table.record);
</script>

<select aria-label="Game session" bind:value>
  {#if orAll}<option value={undefined}>Every game session</option>{/if}
  {#each { length: newest }, back (back)}<option value={newest - back}>
      Game session {newest - back}
    </option>{/each}
</select>

<style>
  select {
    width: auto;
  }
</style>
