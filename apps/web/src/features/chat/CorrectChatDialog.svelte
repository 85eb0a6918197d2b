<script lang="ts">
  import { untrack } from 'svelte';
  import { linkCompletion } from '../links/completion';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import { Draft } from '../../ui/draft.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';

  const { entryId, message, onclose }: DialogProps & { entryId: string; message: string } = $props();
  const table = useTable();
  const completesLinks = linkCompletion();
  const draft = untrack(() => new Draft(`correct:${entryId}`, { text: message }));
</script>

<FormDialog
  title="Correct the message"
  verb="Save"
  {draft}
  send={() => table.send({ type: 'chat.correct', entryId, text: draft.value.text })}
  {onclose}
>
  <textarea
    aria-label="The message"
    rows="4"
    data-first
    bind:value={draft.value.text}
    {@attach completesLinks}></textarea>
</FormDialog>
