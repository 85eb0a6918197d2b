<script lang="ts">
  import { useTable } from '../../table/context';

  const {
    characterId,
    path,
    label,
    value,
  }: { characterId: string; path: string[]; label: string; value: boolean } = $props();
  const table = useTable();
</script>

<label class="check">
  <input
    type="checkbox"
    checked={value}
    onchange={({ currentTarget }) =>
      table.act({ type: 'character.set', characterId, path, value: currentTarget.checked })}
  />
  {label}
</label>
