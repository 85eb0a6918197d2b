<script lang="ts">
  import type { DialogProps } from '../../../table/desk.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import { livingParty, useGrim } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useGrim();
  const prophets = livingParty(table).filter(({ traits }) =>
    traits.some(({ prophet, state }) => prophet && state === 'active'),
  );
  let characterId = $state(prophets[0]?.id ?? '');
  let text = $state('');
  let dreadful = $state(false);
</script>

<FormDialog
  title="Send a vision"
  verb="Send it in private"
  {onclose}
  send={() => table.send({ type: 'grim.vision', characterId, text, dreadful })}
>
  <Choices
    label="To"
    titled
    choices={prophets.map(({ id, name }) => [id, name] as const)}
    bind:value={characterId}
  />
  <label class="field">What they see <textarea data-first rows="3" bind:value={text}></textarea></label>
  <label class="check">
    <input type="checkbox" bind:checked={dreadful} /> Dreadful: it calls for a Resolve check
  </label>
</FormDialog>
