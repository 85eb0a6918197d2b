<script lang="ts">
  import { useTable } from '../../../state/context';
  import { Action } from '../../../ui/action.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import { importCharacter, type ImportOptions } from './import-character';

  const { importOptions = {}, ondone }: { importOptions?: ImportOptions; ondone: () => void } = $props();
  const table = useTable();
  const action = new Action();

  async function take(file: File): Promise<void> {
    if (await action.run(() => importCharacter(table, file, importOptions))) ondone();
  }
</script>

<FileButton accept=".json, application/json" busy={action.busy} onfile={take}>From a file</FileButton>
<Problem text={action.problem} />
