<script lang="ts">
  import type { Character } from '@offcuff/rules';
  import Choices from '../../../ui/Choices.svelte';
  import Fields from '../sheet/Fields.svelte';
  import Select from './controls/Select.svelte';
  import { useEditing } from './editing.svelte';
  import TestRoll from './TestRoll.svelte';
  import type { Trial } from './trial.svelte';

  const { trial }: { trial: Trial } = $props();
  const editing = useEditing();
  const { game } = $derived(editing.checked);
  let side = $state<Character['side']>('party');
  let test = $state<HTMLElement>();

  function onroll(rollId: string, tapped?: string): void {
    editing.rollPlace = game.rolls.findIndex(({ id }) => id === rollId);
    const [fieldId = ''] = tapped?.split('.') ?? [];
    const ask = game.rolls[editing.rollPlace]?.ask?.find(({ among }) => among?.includes(fieldId));
    if (ask && tapped !== undefined) trial.answer(ask.id, tapped);
    test?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet sheet()}
  <section class="card stack" aria-label="The sheet">
    <div class="wrap">
      <h3 class="grow">The sheet</h3>
      {#if game.foeFields}
        <Choices
          label="Whose sheet"
          choices={[
            ['party', 'Player'],
            ['foe', 'Foe'],
          ] as const}
          bind:value={side}
        />
      {/if}
    </div>
    {#if game.fields.length === 0}<p class="small muted">What you add to the sheet shows here.</p>{/if}
    <Fields
      definition={game}
      values={trial.own}
      {side}
      onchange={(id: string, value: number | string | boolean) => trial.set('own', id, value)}
      {onroll}
    />
  </section>
{/snippet}

{#snippet testRoll()}
  {#if game.rolls.length > 0}
    <section class="card stack" aria-label="A test roll" bind:this={test}>
      <h3>Try {game.rolls[trial.place]?.label}</h3>
      {#if game.rolls.length > 1}
        <Select
          label="Roll"
          choices={game.rolls.map(({ label }, place) => [String(place), label] as const)}
          value={String(trial.place)}
          onchange={(place: string) => (editing.rollPlace = Number(place))}
        />
      {/if}
      {#if trial.roll}
        <TestRoll {trial} roll={trial.roll} />
      {:else}
        <p class="small muted">
          The odds come back when the mistakes in this roll and on the sheet are mended.
        </p>
      {/if}
    </section>
  {/if}
{/snippet}

<!-- Keyed, so that a long sheet is moved and not drawn again. -->
{#each editing.tab === 'rolls' || editing.tab === 'trial' ? [testRoll, sheet] : [sheet, testRoll] as part (part)}
  {@render part()}
{/each}
