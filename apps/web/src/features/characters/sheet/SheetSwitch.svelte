<script lang="ts">
  import { useTable } from '../../../state/context';
  import Tick from '../../../ui/Tick.svelte';

  const {
    characterId,
    path,
    label,
    value,
  }: { characterId: string; path: string[]; label: string; value: boolean } = $props();
  const table = useTable();
</script>

<label class="check">
  <Tick
    checked={value}
    onchange={(on: boolean) => table.act({ type: 'character.set', characterId, path, value: on })}
  />
  {label}
</label>
