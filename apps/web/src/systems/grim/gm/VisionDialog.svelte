<script lang="ts">
  import { byId } from '@offcuff/rules';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import { livingParty, useGrim } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useGrim();
  const prophets = livingParty(table).filter(({ traits }) =>
    traits.some(({ prophet, state }) => prophet && state === 'active'),
  );
  const draft = new Draft('vision', { characterId: '', text: '', dreadful: false });
  const characterId = $derived((byId(prophets, draft.value.characterId) ?? prophets[0])?.id ?? '');
</script>

<FormDialog
  {draft}
  title="Send a vision"
  verb="Send it in private"
  {onclose}
  send={() => table.send({ type: 'grim.vision', ...draft.value, characterId })}
>
  <Choices
    label="To"
    titled
    choices={prophets.map(({ id, name }) => [id, name] as const)}
    bind:value={() => characterId, (id) => (draft.value.characterId = id)}
  />
  <label class="field">
    What they see <textarea data-first rows="3" bind:value={draft.value.text}></textarea>
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={draft.value.dreadful} /> Dreadful: it calls for a Resolve check
  </label>
</FormDialog>
