<script lang="ts">
  import { untrack } from 'svelte';
  import { linkCompletion } from '../links/completion';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';

  const { entryId, message, onclose }: DialogProps & { entryId: string; message: string } = $props();
  const table = useTable();
  const completesLinks = linkCompletion();
  let text = $state(untrack(() => message));
</script>

<FormDialog
  title="Correct the message"
  verb="Save"
  send={() => table.send({ type: 'chat.correct', entryId, text })}
  {onclose}
>
  <textarea aria-label="The message" rows="4" data-first bind:value={text} {@attach completesLinks}
  ></textarea>
</FormDialog>
