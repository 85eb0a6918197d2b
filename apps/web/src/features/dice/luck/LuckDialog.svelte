<script lang="ts">
  import { figure, luckOf, mergeCounts, type FaceCount } from '@offcuff/rules';
  import { onMount } from 'svelte';
  import { api } from '../../../browser/server';
  import { seatColor } from '../../seats/appearance';
  import { useTable } from '../../../state/context';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import LuckChart from './LuckChart.svelte';

  const { onclose }: DialogProps = $props();
  const table = useTable();
  let counts = $state.raw<FaceCount[]>([]);
  let counting = $state(true);
  let problem = $state('');
  let chosen = $state<number>();
  let asTables = $state(false);

  const countsOf = (sides: number): FaceCount[] => counts.filter((count) => count.sides === sides);
  const dice = $derived(
    [...new Set(counts.map(({ sides }) => sides))]
      .map((sides) => ({ sides, rolled: luckOf(sides, countsOf(sides)).rolled }))
      .sort((left, right) => right.rolled - left.rolled || left.sides - right.sides),
  );
  const sides = $derived(chosen ?? dice[0]?.sides);

  async function count(leaving: AbortSignal): Promise<void> {
    for (let before: string | null = ''; before !== null && !leaving.aborted;) {
      const { value: page, refusal } = await api.luck(table.credentials, before);
      if (refusal) {
        problem = `Not every roll could be counted. ${refusal.message}`;
        break;
      }
      counts = mergeCounts([...counts, ...page.counts]);
      before = page.before;
    }
    counting = false;
  }

  onMount(() => {
    const leaving = new AbortController();
    void count(leaving.signal);
    return () => leaving.abort();
  });
</script>

<Dialog title="Luck" wide {onclose}>
  <Problem text={problem} />
  {#if counting}<p class="muted" role="status">Counting the dice…</p>{/if}
  {#if sides !== undefined}
    <div class="wrap controls">
      <label class="field">
        Die
        <select value={sides} onchange={({ currentTarget }) => (chosen = Number(currentTarget.value))}>
          {#each dice as die (die.sides)}
            <option value={die.sides}>d{die.sides} ({figure(die.rolled)} rolled)</option>
          {/each}
        </select>
      </label>
      <label class="check"><input type="checkbox" bind:checked={asTables} /> Show as tables</label>
    </div>
    <LuckChart name="The whole table" luck={luckOf(sides, countsOf(sides))} asTable={asTables} />
    <div class="players">
      {#each table.seats as seat (seat.id)}
        {const own = $derived(countsOf(sides).filter(({ seatId }) => seatId === seat.id))}
        {#if own.length > 0}
          <LuckChart name={seat.name} color={seatColor(seat)} luck={luckOf(sides, own)} asTable={asTables} />
        {/if}
      {/each}
    </div>
    <p class="small muted">
      {asTables ? '' : 'The dashed line is what fair dice give in the long run.'}
      Every roll that you may see is counted, even if it was undone. Typed-in dice are left out.
    </p>
  {:else if !counting && !problem}
    <p class="muted">No dice have been rolled yet. Roll some, then come back to see who is lucky.</p>
  {/if}
</Dialog>

<style>
  .controls {
    align-items: end;
    justify-content: space-between;
  }

  .players {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
