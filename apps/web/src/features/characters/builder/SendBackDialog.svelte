<script lang="ts">
  import type { Character } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import { useTable } from '../../../state/context';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';

  const { character, onclose }: DialogProps & { character: Character } = $props();
  const table = useTable();
  const draft = untrack(() => new Draft(`send-back:${character.id}`, { reason: '' }));
  const { reason } = $derived(draft.value);
</script>

<FormDialog
  {draft}
  title="Send {character.name} back"
  verb="Send back"
  send={() => table.send({ type: 'character.review', characterId: character.id, allow: false, reason })}
  {onclose}
>
  <p class="muted">{character.name} is out of play until you allow the rework.</p>
  <label class="field">
    Why? (optional) <input
      data-first
      bind:value={draft.value.reason}
      placeholder="Too strong, too narrow…"
      autocomplete="off"
    />
  </label>
</FormDialog>
