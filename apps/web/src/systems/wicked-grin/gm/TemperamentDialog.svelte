<script lang="ts">
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import { useGrin } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useGrin();
  const creatures = $derived(table.playable.filter(({ ownerId }) => ownerId === null));
  let characterId = $state<string>();
  let name = $state('');
  let hidden = $state(true);
</script>

<FormDialog
  title="Roll a temperament"
  verb="Roll 2d6"
  {onclose}
  send={() => table.send({ type: 'wicked-grin.temperament.roll', characterId, name, hidden })}
>
  <p class="muted">Two dice say how a creature takes to the party. A foe’s result is pinned on it.</p>
  <Choices
    label="Whose"
    titled
    choices={[[undefined, 'Someone new'], ...creatures.map((one) => [one.id, one.name] as const)]}
    bind:value={characterId}
  />
  {#if characterId === undefined}<label class="field">
      Who is it? (optional) <input bind:value={name} placeholder="the ferryman" />
    </label>{/if}
  <label class="check"><input type="checkbox" bind:checked={hidden} /> Keep it secret</label>
</FormDialog>
