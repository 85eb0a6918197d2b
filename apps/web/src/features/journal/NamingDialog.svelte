<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { untrack } from 'svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import Choices from '../../ui/Choices.svelte';
  import { Draft } from '../../ui/draft.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import FolderField from './FolderField.svelte';
  import { openPage } from './open';
  import type { SeenPage } from './pages';

  interface Props extends DialogProps {
    /** Without one, a page is made. */
    page?: SeenPage;
    title?: string;
    folder: string;
  }

  const { page, title: offered = '', folder: given, onclose }: Props = $props();
  const table = useTable();
  const draft = untrack(
    () =>
      new Draft(`page-name:${page?.id ?? `${given}/${offered}`}`, {
        title: page?.title ?? offered,
        folder: given,
        isShared: false,
      }),
  );
  const { title, folder, isShared } = $derived(draft.value);

  /** An answer can come before its update. */
  function openWhenHere(seq: number): void {
    const stop = table.client.on('change', check);
    function check(): void {
      if (table.seq < seq) return;
      stop();
      const made = table.all('page').find(({ since }) => since === seq);
      if (made) openPage(table, made.id);
    }
    check();
  }

  async function send(): Promise<Sent> {
    if (page) return table.send({ type: 'page.set', pageId: page.id, title, folder });
    const sent = await table.send({
      type: 'page.create',
      title,
      folder,
      ...(isShared && { readers: 'table' }),
    });
    if (sent.value) openWhenHere(sent.value.seq);
    return sent;
  }
</script>

<FormDialog
  title={page ? 'Rename or move' : 'New page'}
  verb={page ? 'Save' : 'Make the page'}
  {draft}
  {send}
  {onclose}
>
  <label class="field">
    Title <input required autocomplete="off" data-first bind:value={draft.value.title} />
  </label>
  <FolderField label="Folder" bind:value={draft.value.folder} />
  {#if !page}
    <Choices
      label="Who can read it"
      titled
      choices={[
        [false, table.isGm ? 'Only the GM' : 'Only me and the GM'],
        [true, 'Everyone at the table'],
      ]}
      bind:value={draft.value.isShared}
    />
  {/if}
</FormDialog>
