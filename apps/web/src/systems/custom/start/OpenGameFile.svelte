<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { Definition } from '@offcuff/rules/custom/definition';
  import { Action } from '../../../ui/action.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import { definitionApi } from './definition-api';
  import { readGameFile } from './game-file';

  const { onopen }: { onopen: (game: Definition) => void } = $props();
  const action = new Action();

  async function open(file: File): Promise<void> {
    const opened = await action.run(async () => {
      const { value, refusal } = await readGameFile(file);
      return refusal ? { refusal } : definitionApi.check(value);
    });
    if (opened) onopen(opened.game);
  }
</script>

<FileButton accept=".json,.txt,application/json" busy={action.busy} onfile={open}>
  <FolderOpen size={17} />{action.busy ? 'Reading…' : 'Open a file'}
</FileButton>
<Problem text={action.problem} />
