<script lang="ts">
  import { useTable } from '../../../state/context';
  import AddByName from '../../../ui/AddByName.svelte';

  interface Props {
    characterId: string;
    /** Its name, or the path to it. */
    list: string | string[];
    label: string;
    verb?: string;
    /** What the new item has besides its name. */
    fields?: Record<string, number | boolean>;
  }

  const { characterId, list, fields, ...words }: Props = $props();
  const table = useTable();
</script>

<AddByName
  {...words}
  add={(name: string) =>
    table.send({ type: 'character.add', characterId, path: [list].flat(), item: { name, ...fields } })}
/>
