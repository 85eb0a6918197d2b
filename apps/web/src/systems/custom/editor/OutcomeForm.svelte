<script lang="ts">
  import { LIMITS, percentage } from '@offcuff/rules';
  import type { OutcomeDefinition, RollDefinition } from '@offcuff/rules/custom/definition';
  import Choices from '../../../ui/Choices.svelte';
  import AddButton from './controls/AddButton.svelte';
  import Formula from './controls/Formula.svelte';
  import Item from './controls/Item.svelte';
  import Words from './controls/Words.svelte';
  import { useEditing } from './editing.svelte';
  import EffectsForm from './EffectsForm.svelte';
  import { unusedLabel } from './field-edits';
  import { effectsGist } from './gists';
  import { rollNames } from './names';
  import { withHarmDealt } from './roll-edits';
  import type { Trial } from './trial.svelte';

  interface Props {
    roll: RollDefinition;
    outcome: OutcomeDefinition;
    rollPlace: number;
    place: number;
    trial: Trial;
  }

  const TONES = { good: 'Good', mixed: 'Mixed', bad: 'Bad' };
  const { parts: MOST } = LIMITS.definition;
  const { roll, outcome, rollPlace, place, trial }: Props = $props();
  const editing = useEditing();
  const list = $derived(['rolls', rollPlace, 'outcomes']);
  const path = $derived([...list, place]);
  const { label, tone = 'mixed', effects = [] } = $derived(outcome);
  const names = $derived(rollNames(editing.draft, roll));
  const id = $derived(trial.roll?.outcomes[place]?.id ?? '');
  const chance = $derived(trial.chances?.value?.get(id));
  const isLast = $derived(place === roll.outcomes.length - 1);

  function copy(): void {
    editing.add(
      list,
      { ...outcome, id: '', label: unusedLabel(label, roll.outcomes) },
      isLast ? place : place + 1,
    );
  }
</script>

<Item {list} {place} name={label || 'this outcome'} oncopy={roll.outcomes.length < MOST ? copy : undefined}>
  {#snippet head()}
    <div class="row">
      <div class="grow"><Words path={[...path, 'label']} label="Name of outcome {place + 1}" bare /></div>
      <strong class={tone}>{chance === undefined ? '' : percentage(chance)}</strong>
    </div>
  {/snippet}
  <div class="inside stack tight" style:border-color="var(--{tone})">
    {#if isLast}
      <p class="small muted">{place > 0 ? 'In every other case.' : 'Always.'}</p>
    {:else}
      <Formula path={[...path, 'when']} label="When" {names} />
    {/if}
    {#if trial.impossible.includes(id)}
      <p class="small mixed" role="status">
        This can never happen, whatever the sheet holds.
        {isLast
          ? 'The outcomes above cover every case.'
          : `The dice cannot reach it${place > 0 ? ', or an outcome above always comes first' : ''}.`}
      </p>
    {/if}
    <details>
      <summary class={{ bad: editing.faultsIn([...path, 'effects']).length > 0 }}>
        {TONES[tone]}: {effectsGist(effects, editing.draft.fields) || 'no effects'}
      </summary>
      <div class="stack">
        <Choices
          label="How it feels"
          choices={Object.entries(TONES)}
          value={tone}
          onchange={(chosen: string) => editing.set([...path, 'tone'], chosen)}
        />
        <EffectsForm list={[...path, 'effects']} {effects} {names}>
          <AddButton
            what="Harm the target"
            full={effects.length >= MOST}
            onclick={() => editing.change((draft) => withHarmDealt(draft, rollPlace, place))}
          />
        </EffectsForm>
        <Words
          path={[...path, 'detail']}
          label="More words on its card"
          optional
          maxlength={LIMITS.message}
        />
      </div>
    </details>
  </div>
</Item>

<style>
  strong {
    width: 3rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .inside {
    margin: 0 0 var(--space-2) var(--space-2);
    padding-left: var(--space-3);
    border-left: 2px solid;
  }
</style>
