<script lang="ts">
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import { livingParty, useGrim } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useGrim();
  const held = livingParty(table).flatMap(({ id, name, traits }) =>
    traits
      .filter(({ state }) => state === 'active')
      .map((trait) => ({ characterId: id, traitId: trait.id, label: `${name}: ${trait.name}` })),
  );
  let chosen = $state(0);
  const draft = new Draft('trait-call', { urge: '' });
  const { urge } = $derived(draft.value);
  const { characterId, traitId } = $derived(held[chosen] ?? { characterId: '', traitId: '' });
</script>

<FormDialog
  {draft}
  title="Call on a trait"
  verb="Put it to them"
  {onclose}
  send={() => table.send({ type: 'grim.trait.call', characterId, traitId, urge })}
>
  <Choices
    label="Which"
    titled
    choices={held.map(({ label }, index) => [index, label] as const)}
    bind:value={chosen}
  />
  <label class="field">
    What would it have them do, at the party’s cost? <input
      bind:value={draft.value.urge}
      placeholder="open the sealed door"
    />
  </label>
</FormDialog>
