<script lang="ts">
  import { counted, signed, sizeOfDie, sum, type EntryHeader, type Side } from '@offcuff/rules';
  import { ADJUSTMENT, type RollCard } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { readFaces } from '../dice/typed-faces';
  import InTheWay from '../log/InTheWay.svelte';
  import { Revising } from '../log/revising.svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  interface SideForm {
    side: Side;
    ticked: boolean[];
    adjustment: number;
    traitId: string | undefined;
    faces: string;
    /** For each face, whether it is a Fate die's. A roll holds those as 1 to 3, and people read them as −1 to 1. */
    fate: boolean[];
  }

  const { entry, onclose }: DialogProps & { entry: EntryHeader & RollCard } = $props();
  const table = useTable();
  const revising = new Revising();
  const { roll, typed } = untrack(() => entry);
  const { composer } = table.game;

  function fateDiceOf(side: Side): boolean[] {
    const threes = (table.game.tally?.(side, roll).working ?? []).flatMap((part) =>
      typeof part !== 'string' && part.sides === 3 ? part.faces.map(() => part.fate === true) : [],
    );
    // A die that an earlier correction left unused is in no sum, and is taken to be like the last.
    const last = threes.at(-1) ?? false;
    return side.faces.map((_face, at) => sizeOfDie(side, at) === 3 && (threes.shift() ?? last));
  }

  function facesIn({ side, faces, fate }: SideForm): number[] | undefined {
    return readFaces(faces, Math.max(6, ...(side.sides ?? [])))?.map((face, at) =>
      fate[at] ? face + 2 : face,
    );
  }

  function asItStands(side: Side): SideForm {
    const { modifiers, faces } = side;
    const adjustment = sum(modifiers.filter(({ source }) => source === ADJUSTMENT).map(({ value }) => value));
    const ticked = modifiers.map(({ ignored }) => !ignored);
    const fate = fateDiceOf(side);
    const shown = faces.map((face, at) => (fate[at] ? face - 2 : face)).join(' ');
    return { side, ticked, adjustment, traitId: undefined, faces: shown, fate };
  }

  const sides = $state(
    [roll.own, roll.opposing].flatMap((side) =>
      side && (side === roll.own || side.faces.length > 0) ? asItStands(side) : [],
    ),
  );
  let difficulty = $state(roll.difficulty ?? undefined);

  const correction = $derived.by(() => {
    const [own, opposing] = sides.map((one) => ({
      adjustment: one.adjustment,
      traitId: one.traitId,
      faces: typed && facesIn(one),
      ignore: one.ticked.flatMap((counts, index) => (counts ? [] : index)),
    }));
    return { own, opposing, difficulty: difficulty === roll.difficulty ? undefined : difficulty };
  });

  // A different correction may conflict with different later actions, so the list is cleared.
  $effect(() => {
    if (correction.own) revising.inTheWay = undefined;
  });

  function otherTraits({ who, modifiers }: Side): readonly { id: string; name: string }[] {
    const character = table.character(who.characterId);
    const traits = (character && composer.traits?.(table, character, roll)) ?? [];
    return traits.filter(({ name }) => !modifiers.some(({ source }) => source === name));
  }

  /** What came with a trait, such as its specialty, goes off and comes back with it. */
  function tick({ side: { modifiers }, ticked }: SideForm, place: number, counts: boolean): void {
    const ref = modifiers[place]?.ref;
    const leads = ref !== undefined && modifiers.findIndex((one) => one.ref === ref) === place;
    for (const [index, one] of modifiers.entries())
      if (index === place || (leads && one.ref === ref)) ticked[index] = counts;
  }

  /** The list of conflicting later actions can push the button out of sight. */
  function keepInSight(button: HTMLElement): void {
    if (revising.inTheWay) button.scrollIntoView({ block: 'nearest' });
  }

  async function correct(): Promise<void> {
    const command = { type: 'roll.correct' as const, entryId: entry.id, ...correction };
    if (await revising.send((also) => table.send({ ...command, also }))) onclose();
  }
</script>

<Dialog title="Correct this roll" {onclose}>
  <p class="muted">The dice stay as they fell. The table becomes as if the roll had been right.</p>
  <div class="card stack">
    <p class="eyebrow">As it stands</p>
    <table.game.Roll {roll} />
  </div>
  <Form onsubmit={correct}>
    {#each sides as one, place (one)}
      {const adjustable = $derived(place === 0 || !composer.oneTotal)}
      {const { name } = $derived(one.side.who)}
      {const others = $derived(otherTraits(one.side))}
      <fieldset hidden={!adjustable && !typed}>
        <legend class="eyebrow">What counts for {name}</legend>
        {#each one.side.modifiers as { source, value }, index (index)}
          {#if source !== ADJUSTMENT}<label class="check">
              <input
                type="checkbox"
                checked={one.ticked[index]}
                onchange={({ currentTarget }) => tick(one, index, currentTarget.checked)}
              />
              {source}
              {signed(value)}
            </label>{/if}
        {/each}
        {#if others.length > 0}
          <label class="row">
            <span class="grow">{composer.manyTraits ? 'Count as well' : 'Roll instead'}</span>
            <select bind:value={one.traitId}>
              <option value={undefined}>{composer.manyTraits ? 'Nothing more' : 'No change'}</option>
              {#each others as trait (trait.id)}<option value={trait.id}>{trait.name}</option>{/each}
            </select>
          </label>
        {/if}
        {#if typed}
          <label class="row">
            <span class="grow">Faces</span>
            <input
              inputmode={one.fate.includes(true) ? 'text' : 'numeric'}
              autocomplete="off"
              bind:value={one.faces}
            />
          </label>
        {/if}
        <div class="row" hidden={!adjustable}>
          <span class="grow">Add or take away</span><Stepper
            label="Adjust {name}"
            bind:value={one.adjustment}
            min={-99}
          />
        </div>
      </fieldset>
    {/each}
    {#if difficulty !== undefined}<div class="row">
        <strong class="grow">Difficulty</strong><Stepper label="Difficulty" bind:value={difficulty} />
      </div>{/if}
    {#if revising.inTheWay}<InTheWay inTheWay={revising.inTheWay} />{/if}
    <Problem text={revising.problem} />
    <button class="primary large" {@attach keepInSight}>
      Correct it{revising.inTheWay ? `, and undo ${counted(revising.inTheWay.length, 'later action')}` : ''}
    </button>
  </Form>
</Dialog>

<style>
  fieldset .row {
    margin-top: var(--space-2);
  }

  .row select,
  .row input {
    width: min(12rem, 55%);
  }
</style>
