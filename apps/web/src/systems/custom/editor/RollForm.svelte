<script lang="ts">
  import { LIMITS } from '@offcuff/rules';
  import type { Ask, RollDefinition, ThrowDefinition } from '@offcuff/rules/custom/definition';
  import AddButton from './controls/AddButton.svelte';
  import Formula from './controls/Formula.svelte';
  import Item from './controls/Item.svelte';
  import Part from './controls/Part.svelte';
  import Words from './controls/Words.svelte';
  import type { GameDraft } from './draft';
  import { useEditing } from './editing.svelte';
  import EffectsForm from './EffectsForm.svelte';
  import { unusedLabel } from './field-edits';
  import { effectsGist } from './gists';
  import { rollNames } from './names';
  import OutcomeForm from './OutcomeForm.svelte';
  import QuestionForm from './QuestionForm.svelte';
  import { named, statQuestion, withOwnLabel } from './roll-edits';
  import type { Trial } from './trial.svelte';

  const { parts: MOST } = LIMITS.definition;
  const { roll, place, trial }: { roll: RollDefinition; place: number; trial: Trial } = $props();
  const editing = useEditing();
  const { draft } = $derived(editing);
  const path = $derived(['rolls', place]);
  const { ask = [], costs = [], throws, outcomes } = $derived(roll);

  function addQuestion(question: Ask): void {
    editing.add(
      [...path, 'ask'],
      named(draft, roll, { ...question, label: unusedLabel(question.label, ask) }),
    );
  }

  function addThrow(one: ThrowDefinition, at?: number): void {
    editing.add([...path, 'throws'], named(draft, roll, one), at);
  }

  function addOutcome(): void {
    const total = throws[0]?.id;
    const outcome = { id: '', label: unusedLabel('Outcome', outcomes), when: total && `@${total} >= ` };
    editing.add([...path, 'outcomes'], outcome, Math.max(0, outcomes.length - 1));
  }
</script>

<div class="stack tight" role="group" aria-label="Questions">
  <h3 class="eyebrow">Ask the roller</h3>
  <ul class="plain stack tight" hidden={ask.length === 0}>
    {#each ask as question, index (index)}
      <QuestionForm
        {roll}
        {question}
        rollPlace={place}
        place={index}
        oncopy={ask.length < MOST ? () => addQuestion(question) : undefined}
      />
    {/each}
  </ul>
  <div class="wrap">
    <AddButton what="Which stat" full={ask.length >= MOST} onclick={() => addQuestion(statQuestion(draft))} />
    <AddButton
      what="A number"
      full={ask.length >= MOST}
      onclick={() => addQuestion({ id: 'bonus', label: 'Bonus', min: -3, max: 3, start: 0 })}
    />
    <AddButton
      what="Yes or no"
      full={ask.length >= MOST}
      onclick={() => addQuestion({ id: 'advantage', label: 'Advantage', min: 0, max: 1, start: 0 })}
    />
    <AddButton
      what="Difficulty"
      full={ask.length >= MOST}
      onclick={() =>
        addQuestion({ id: 'difficulty', label: 'Difficulty', min: 1, max: 20, start: 8, gm: true })}
    />
  </div>
</div>

<div class="section stack tight" role="group" aria-label="Throws">
  <h3 class="eyebrow">Throw</h3>
  <ul class="plain stack" hidden={throws.length === 0}>
    {#each throws as one, index (index)}
      {const here = $derived([...path, 'throws', index])}
      {const first = $derived(throws.findIndex(({ id }) => id === one.id))}
      {const names = $derived(rollNames(draft, roll, first))}
      {const hasCase = $derived(
        one.when !== undefined || throws.findLastIndex(({ id }) => id === one.id) > index,
      )}
      <Item
        list={[...path, 'throws']}
        place={index}
        name="throw {index + 1}"
        more={[
          throws.length < MOST && {
            label: 'Use other dice in some cases',
            run: () => editing.add([...path, 'throws'], { ...one, when: '' }, index),
          },
          !hasCase && { label: 'Throw it only in some cases', run: () => editing.set([...here, 'when'], '') },
        ]}
        oncopy={throws.length < MOST ? () => addThrow({ ...one, label: undefined }, index + 1) : undefined}
      >
        {#snippet head()}
          <div class="stack tight">
            {#if hasCase}
              <Formula
                path={[...here, 'when']}
                label="{first < index ? 'Or when' : 'When'} this holds"
                {names}
              />
            {/if}
            <Formula
              path={[...here, 'formula']}
              label="{first < index && !hasCase ? 'Otherwise, dice' : 'Dice'} for @{one.id}"
              {names}
              placeholder="2d6 + 1"
            />
          </div>
        {/snippet}
        {#if first === index && (one.label !== undefined || throws.some(({ id }) => id !== one.id))}
          <Words
            path={[...here, 'label']}
            label="Name of throw {index + 1}"
            placeholder={one.id}
            edit={(before: GameDraft, label: string) =>
              withOwnLabel(before, place, 'throws', index, label.trim() ? label : undefined)}
          />
        {/if}
      </Item>
    {/each}
  </ul>
  <div class="wrap">
    <AddButton
      what="More dice"
      full={throws.length >= MOST}
      onclick={() => addThrow({ id: 'dice', formula: '1d6' })}
    />
  </div>
</div>

<div class="section stack tight" role="group" aria-label="Outcomes">
  <h3 class="eyebrow">Then the first of these that holds</h3>
  <Part path={[...path, 'outcomes']}>
    <ul class="plain stack tight" hidden={outcomes.length === 0}>
      {#each outcomes as outcome, index (index)}
        <OutcomeForm {roll} {outcome} rollPlace={place} place={index} {trial} />
      {/each}
    </ul>
    <div class="wrap"><AddButton what="Outcome" full={outcomes.length >= MOST} onclick={addOutcome} /></div>
  </Part>
  {#if trial.chances?.refusal}<p class="small muted">No exact odds. {trial.chances.refusal.message}</p>{/if}
</div>

<details class="section">
  <summary>Costs and help{costs.length > 0 ? `: ${effectsGist(costs, draft.fields)}` : ''}</summary>
  <div class="stack">
    <EffectsForm list={[...path, 'costs']} effects={costs} names={rollNames(draft, roll, 0)} areCosts />
    <Words path={[...path, 'help']} label="Help for players" optional maxlength={LIMITS.message} />
  </div>
</details>

<style>
  .section {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  details.section {
    padding-top: 0;
  }
</style>
