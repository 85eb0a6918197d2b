<script lang="ts">
  import { byId, counted } from '@offcuff/rules';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import { Action } from '../../../ui/action.svelte';
  import AddByName from '../../../ui/AddByName.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import { traitChoices, useQuick } from '../table';

  const { characterId, onclose }: DialogProps & { characterId: string } = $props();
  const table = useQuick();

  const character = $derived(table.character(characterId));
  const unused = $derived(
    table.options.exchanges ? (character?.traits.filter(({ exchangeable }) => exchangeable) ?? []) : [],
  );
  let traitId = $state('');
  const action = new Action(() => [traitId, table.lastEventId]);
  const given = $derived(byId(unused, traitId));
  const fields = $state<Record<string, { finish(): Promise<boolean> } | null>>({});

  async function done(): Promise<void> {
    for (const field of Object.values(fields)) if (field && !(await field.finish())) return;
    onclose();
  }
</script>

<Dialog title="Between game sessions" {onclose}>
  {#if character}
    <table.game.Summary {character} />
    {#if character.growth > 0}
      <h3 class="eyebrow">{counted(character.growth, 'new trait')} to name</h3>
      <AddByName
        bind:this={fields.growth}
        label="A new trait"
        add={(name: string) => table.send({ type: 'quick-and-dirty.grow', characterId, name })}
      />
    {/if}
    {#if unused.length > 0}
      <Choices
        label="Exchange a trait that you never used"
        titled
        choices={traitChoices(unused)}
        bind:value={traitId}
      />
    {/if}
    {#if given}
      <AddByName
        bind:this={fields.swap}
        label="A trait in place of {given.name}"
        verb="Swap"
        add={(name: string) =>
          table.send({ type: 'quick-and-dirty.exchange', characterId, traitId, for: { name } })}
      />
      <div class="wrap tight">
        {#each character.traits.filter((trait) => trait !== given) as { id, name, plus, damage } (id)}
          <button
            onclick={() =>
              action.run(() =>
                table.send({ type: 'quick-and-dirty.exchange', characterId, traitId, for: { traitId: id } }),
              )}
          >
            Raise {name}{damage > 0 ? ' (damaged)' : ''} to +{plus + given.plus}
          </button>
        {/each}
      </div>
      <Problem text={action.problem} />
    {/if}
  {/if}
  <button class="primary large" onclick={done}>Done</button>
</Dialog>
