<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { tidyFolder } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import { Draft } from '../../ui/draft.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import FolderField from './FolderField.svelte';

  interface Props extends DialogProps {
    path: string;
    pageIds: string[];
    onmoved: (path: string) => void;
  }

  const { path, pageIds, onmoved, onclose }: Props = $props();
  const table = useTable();
  const steps = untrack(() => path.split('/'));
  const draft = new Draft(`page-folder:${steps.join('/')}`, {
    name: steps.at(-1) ?? '',
    outer: steps.slice(0, -1).join('/'),
  });
  const { name, outer } = $derived(draft.value);

  async function send(): Promise<Sent> {
    const folder = tidyFolder(`${outer}/${name}`);
    const sent = await table.send({ type: 'page.setAll', pageIds, within: path, folder });
    if (sent.value) onmoved(folder);
    return sent;
  }
</script>

<FormDialog title="Rename or move {steps.at(-1)}" verb="Save" {draft} {send} {onclose}>
  <label class="field">Name <input required data-first bind:value={draft.value.name} /></label>
  <FolderField label="Inside the folder" bind:value={draft.value.outer} />
  {#if !table.isGm}<p class="small muted">Only the pages that you made will move.</p>{/if}
</FormDialog>
