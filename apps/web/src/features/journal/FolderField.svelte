<script lang="ts">
  import { useTable } from '../../state/context';
  import { foldersTo } from './pages';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
  const table = useTable();
  const id = $props.id();
  const folders = $derived(
    [
      ...new Set(table.all('page').flatMap(({ folder, deleted }) => (deleted ? [] : foldersTo(folder)))),
    ].sort(),
  );
</script>

<label class="field">
  {label}
  <input list={id} placeholder="None. Type a name, such as Places/Inns." autocomplete="off" bind:value />
</label>
<datalist {id}>
  {#each folders as folder (folder)}<option value={folder}></option>{/each}
</datalist>
