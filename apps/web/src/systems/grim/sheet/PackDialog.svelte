<script lang="ts">
  import { counted } from '@offcuff/rules';
  import { slotsUsed } from '@offcuff/rules/grim/sheet';
  import { statlineOf } from '@offcuff/rules/grim/statline';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import { Action } from '../../../ui/action.svelte';
  import AddByName from '../../../ui/AddByName.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import { gearLabel } from '../effects';
  import { useGrim } from '../table';

  const { characterId, onclose }: DialogProps & { characterId: string } = $props();
  const table = useGrim();
  const [readying, taking] = [new Action(() => table.lastEventId), new Action(() => table.lastEventId)];
  const character = $derived(table.character(characterId));
  let slots = $state(1);
</script>

<Dialog title="Supplies and gear" {onclose}>
  {#if character}
    <h3 class="eyebrow">{counted(character.supplies, 'Supply Point')} left</h3>
    <p class="small muted">
      One produces an everyday item, or one use of a kit. In a fight, it is your turn’s stance.
    </p>
    <AddByName
      label="A lantern, some twine…"
      verb="Produce"
      add={(name: string) => table.send({ type: 'grim.supplies.use', characterId, on: { name } })}
    />
    {#each character.items.filter(({ kit }) => kit) as { id, name, uses } (id)}
      <button
        onclick={() =>
          readying.run(() => table.send({ type: 'grim.supplies.use', characterId, on: { kitId: id } }))}
      >
        Ready {name}{uses > 0 ? ` (${uses} ready)` : ''}
      </button>
    {/each}
    <Problem text={readying.problem} />

    <h3 class="eyebrow" aria-live="polite">
      Pick something up: {slotsUsed(character)} of {statlineOf(character, table).itemSlots} slots filled
    </h3>
    <div class="wrap tight">
      {#each table.board.gear as gear (gear.id)}
        <button
          class="chip"
          onclick={() =>
            taking.run(() => table.send({ type: 'grim.item.take', characterId, item: { gearId: gear.id } }))}
        >
          {gearLabel(gear)}
        </button>
      {/each}
    </div>
    <Problem text={taking.problem} />
    <AddByName
      label="Something else"
      verb="Take"
      add={(name: string) => table.send({ type: 'grim.item.take', characterId, item: { name, slots } })}
    />
    <NumberRow label="Slots that it takes" bind:value={slots} max={20} />
  {/if}
</Dialog>
