<script lang="ts">
  import { baseOf, type Scene } from '@offcuff/table';
  import { useTable } from '../../../state/context';
  import SavingField from '../../../ui/SavingField.svelte';

  const { scene, titled = true }: { scene: Scene; titled?: boolean } = $props();
  const table = useTable();
  // This is read once, because a field saves as it closes, and by then the scene may be another.
  // svelte-ignore state_referenced_locally
  const recordId = scene.id;
</script>

<SavingField
  label="Notes for the GM"
  {titled}
  value={scene.gmNotes ?? ''}
  placeholder="Players never get these."
  rows={4}
  links
  save={(text: string, from: string) =>
    table.send({ type: 'stage.write', recordId, key: 'gmNotes', text, base: baseOf(from) })}
/>
