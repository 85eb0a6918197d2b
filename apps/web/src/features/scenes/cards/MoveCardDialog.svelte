<script lang="ts">
  import { inOrder, type SeenCard } from '@offcuff/table';
  import { useTable } from '../../../state/context';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';

  const { card, onclose }: DialogProps & { card: SeenCard } = $props();
  const table = useTable();
  const title = $derived(`Move or copy ${card.title}`);
  let type = $state<'card.move' | 'card.copy'>('card.move');
  const all = $derived(inOrder(table.all('scene')));
  const scenes = $derived(all.filter(({ id }) => card.pinned ?? id !== card.sceneId));
  /** The next scene in the list is the likeliest. */
  const next = $derived(all[all.findIndex(({ id }) => id === card.sceneId) + 1] ?? scenes[0]);
  let chosenId = $state<string>();
  const sceneId = $derived(chosenId ?? next?.id);
</script>

{#if sceneId === undefined}
  <Dialog {title} {onclose}><p>There is no other scene for it. Start one under Scenes.</p></Dialog>
{:else}
  <FormDialog
    {title}
    verb="{type === 'card.move' ? 'Move' : 'Copy'} the {card.kind}"
    send={() => table.send({ type, cardId: card.id, sceneId })}
    {onclose}
  >
    <Choices
      label="What to do"
      choices={[
        ['card.move', 'Move'],
        ['card.copy', 'Copy'],
      ]}
      bind:value={type}
    />
    <label class="field">
      To the scene
      <select data-first bind:value={() => sceneId, (id: string) => (chosenId = id)}>
        {#each scenes as { id, title, folder } (id)}
          <option value={id}>{folder ? `${folder}: ` : ''}{title}</option>
        {/each}
      </select>
    </label>
  </FormDialog>
{/if}
