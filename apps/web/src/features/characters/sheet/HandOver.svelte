<script lang="ts">
  import type { Character } from '@offcuff/rules';
  import { useTable } from '../../../state/context';
  import { Action } from '../../../ui/action.svelte';
  import Problem from '../../../ui/Problem.svelte';

  const { character }: { character: Character } = $props();
  const table = useTable();
  const action = new Action();
  const ownerId = $derived(character.ownerId ?? '');
  const players = $derived(table.seats.filter(({ id, role }) => role === 'player' || id === ownerId));
  /** Nothing is sent until the button is pressed, because a player cannot undo a hand-over. */
  let chosenId = $derived(ownerId);

  function handOver(): Promise<unknown> {
    return action.run(() =>
      table.send({ type: 'character.handOver', characterId: character.id, seatId: chosenId || null }),
    );
  }
</script>

<label class="field">
  Played by
  <select bind:value={chosenId}>
    <option value="">The GM</option>
    {#each players as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
{#if chosenId !== ownerId}
  <button class="primary" onclick={handOver}>
    Hand over to {table.find('seat', chosenId)?.name ?? 'the GM'}
  </button>
{/if}
<Problem text={action.problem} />
