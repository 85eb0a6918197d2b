<script lang="ts">
  import { counted } from '@offcuff/rules';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import type { SeenPage } from './pages';

  const { pages, onclose }: DialogProps & { pages: SeenPage[] } = $props();
  const table = useTable();
  const pageIds = $derived(pages.map(({ id }) => id));
  const name = $derived(pages.length === 1 ? pages[0]?.title : counted(pages.length, 'page'));
  const forGood = $derived(table.isGm ? ' for good' : '');
</script>

<FormDialog
  title="Delete {name}{forGood}?"
  verb="Delete{forGood}"
  send={() => table.send({ type: 'page.purge', pageIds })}
  {onclose}
>
  {#if table.isGm}
    <p>Earlier versions go too. This cannot be undone.</p>
  {:else}
    <p>What you delete waits in the GM’s bin until they empty it. Only they can bring it back.</p>
  {/if}
</FormDialog>
