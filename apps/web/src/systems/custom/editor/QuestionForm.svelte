<script lang="ts">
  import type { Ask, RollDefinition } from '@offcuff/rules/custom/definition';
  import Picks from '../../../ui/Picks.svelte';
  import Flag from './controls/Flag.svelte';
  import Item from './controls/Item.svelte';
  import Part from './controls/Part.svelte';
  import Range from './controls/Range.svelte';
  import Select from './controls/Select.svelte';
  import Words from './controls/Words.svelte';
  import { LIMITS } from '@offcuff/rules';
  import type { GameDraft } from './draft';
  import { useEditing } from './editing.svelte';
  import { askGist, choicesOf } from './gists';
  import { withOwnLabel } from './roll-edits';

  interface Props {
    roll: RollDefinition;
    question: Ask;
    rollPlace: number;
    place: number;
    oncopy: (() => unknown) | undefined;
  }

  const { roll, question, rollPlace, place, oncopy }: Props = $props();
  const editing = useEditing();
  const { fields } = $derived(editing.draft);
  const path = $derived(['rolls', rollPlace, 'ask', place]);
  const { id, among, start } = $derived(question);
  const isUsed = $derived(
    new RegExp(`@${id}(?![\\p{L}\\p{N}_])`, 'u').test(
      JSON.stringify([roll.costs, roll.throws, roll.outcomes]),
    ),
  );
</script>

<Item list={path.slice(0, -1)} {place} name={question.label || 'this question'} {oncopy}>
  {#snippet head()}
    <Words
      path={[...path, 'label']}
      label="Name of question {place + 1}"
      bare
      edit={(draft: GameDraft, label: string) => withOwnLabel(draft, rollPlace, 'ask', place, label)}
    />
  {/snippet}
  {#if !isUsed}<p class="small mixed">Nothing uses this yet. Put @{id} in the dice or in an outcome.</p>{/if}
  <details>
    <summary class={{ bad: editing.faultsIn([...path, 'settings']).length > 0 }}>
      @{id}: {askGist(question, fields)}
    </summary>
    <div class="stack">
      <Part path={[...path, 'settings']}>
        {#if among}
          <Picks
            label="One of"
            choices={choicesOf(fields.filter(({ type }) => type !== 'text'))}
            picked={among}
            onchange={(ids: string[]) =>
              editing.set(path, { ...question, among: ids, start: ids.find((one) => one === start) })}
          />
          <Select
            label="Starts as"
            choices={choicesOf(fields.filter((field) => among.includes(field.id)))}
            value={String(start ?? among[0] ?? '')}
            onchange={(first: string) => editing.set([...path, 'start'], first)}
          />
        {:else}
          <Range {path} />
        {/if}
      </Part>
      <Flag path={[...path, 'gm']} label="The GM sets it, and can hide it" />
      <Words path={[...path, 'help']} label="Help for players" optional maxlength={LIMITS.message} />
    </div>
  </details>
</Item>
