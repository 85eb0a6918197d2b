<script lang="ts">
  import { signed, sum, type EntryHeader, type Side } from '@offcuff/rules';
  import { ADJUSTMENT, type RollCard } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { useTable } from '../table/context';
  import type { DialogProps } from '../table/desk.svelte';
  import { Action } from '../ui/action.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Problem from '../ui/Problem.svelte';
  import Stepper from '../ui/Stepper.svelte';

  const { entry, onclose }: DialogProps & { entry: EntryHeader & RollCard } = $props();
  const table = useTable();
  const action = new Action();
  const { roll } = untrack(() => entry);

  function asItStands({ modifiers }: Side): { counted: boolean[]; adjustment: number } {
    const adjustment = sum(modifiers.filter(({ source }) => source === ADJUSTMENT).map(({ value }) => value));
    return { counted: modifiers.map(({ ignored }) => !ignored), adjustment };
  }

  const sides = $state(
    [roll.own, roll.opposing].flatMap((side) =>
      side && (side === roll.own || side.faces.length > 0) ? { side, ...asItStands(side) } : [],
    ),
  );
  let difficulty = $state(roll.difficulty ?? undefined);

  async function correct(): Promise<void> {
    const [own, opposing] = sides.map(({ counted, adjustment }) => ({
      adjustment,
      ignore: counted.flatMap((counts, index) => (counts ? [] : index)),
    }));
    if (
      await action.run(() =>
        table.send({ type: 'roll.correct', entryId: entry.id, own, opposing, difficulty }),
      )
    )
      onclose();
  }
</script>

<Dialog title="Correct this roll" {onclose}>
  <p class="muted">
    The dice stay as they fell. The outcome, and what followed from it, are worked out again.
  </p>
  <div class="card stack"><table.game.Roll {roll} /></div>
  <Form onsubmit={correct}>
    {#each sides as one (one)}
      <fieldset>
        <legend class="eyebrow">What counts for {one.side.who.name}</legend>
        {#each one.side.modifiers as { source, value }, index (index)}
          {#if source !== ADJUSTMENT}<label class="check">
              <input type="checkbox" bind:checked={one.counted[index]} />
              {source}
              {signed(value)}
            </label>{/if}
        {/each}
        <div class="row">
          <span class="grow">Add or take away</span><Stepper
            label="Adjust {one.side.who.name}"
            bind:value={one.adjustment}
            min={-99}
          />
        </div>
      </fieldset>
    {/each}
    {#if difficulty !== undefined}<div class="row">
        <strong class="grow">Difficulty</strong><Stepper label="Difficulty" bind:value={difficulty} />
      </div>{/if}
    <Problem text={action.problem} />
    <button class="primary large">Correct it</button>
  </Form>
</Dialog>
