<script lang="ts">
  import { LIMITS } from '@offcuff/rules';
  import { optionLabels } from '@offcuff/rules/custom/compile-fields';
  import Choices from '../../../ui/Choices.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import AddButton from './controls/AddButton.svelte';
  import Columns from './controls/Columns.svelte';
  import Flag from './controls/Flag.svelte';
  import Formula from './controls/Formula.svelte';
  import Item from './controls/Item.svelte';
  import Part from './controls/Part.svelte';
  import Range from './controls/Range.svelte';
  import Select from './controls/Select.svelte';
  import Whole from './controls/Whole.svelte';
  import Words from './controls/Words.svelte';
  import { withPart, type DraftField, type GameDraft } from './draft';
  import { useEditing } from './editing.svelte';
  import {
    downWhen,
    FIELD_TYPES,
    isChangeable,
    withDown,
    withFieldType,
    withTrackLength,
    withTrackStart,
    type DownWhen,
    type FieldType,
  } from './field-edits';
  import { sheetNames } from './names';

  /** `groups` is the id of the `datalist` of headings. */
  const { field, place, groups }: { field: DraftField; place: number; groups: string } = $props();
  const editing = useEditing();
  const path = $derived(['fields', place]);
  const names = $derived(sheetNames(editing.draft).filter((id) => id !== field.id));
  const options = $derived(field.type === 'choice' ? optionLabels(field) : []);

  /** The option that the field starts as stays so under its new label. */
  function withOptionLabel(draft: GameDraft, index: number, label: string): GameDraft {
    const before = draft.fields[place];
    const isStart = before?.type === 'choice' && before.start === optionLabels(before)[index];
    return withPart(
      isStart ? withPart(draft, [...path, 'start'], label) : draft,
      [...path, 'options', index, 'label'],
      label,
    );
  }
</script>

<Part path={[...path, 'settings']}>
  {#if field.type === 'number'}
    <Range {path} />
  {:else if field.type === 'track'}
    <Formula
      path={[...path, 'max']}
      label="Length"
      {names}
      edit={(draft: GameDraft, max: string) => withTrackLength(draft, place, max)}
    />
    <Columns>
      {#if field.start !== 'max'}<Whole path={[...path, 'start']} label="Starts at" placeholder="0" />{/if}
    </Columns>
    <Flag
      path={[...path, 'start']}
      ticked="max"
      label="It starts full"
      edit={(draft: GameDraft, on: boolean) => withTrackStart(draft, place, on)}
    />
  {:else if field.type === 'derived'}
    <Formula path={[...path, 'formula']} label="Worked out as" {names} placeholder="10 + @speed" />
  {:else if field.type === 'text'}
    <Words path={[...path, 'start']} label="Starts as" optional maxlength={LIMITS.message} />
  {:else if field.type === 'checkbox'}
    <Flag path={[...path, 'start']} label="It starts ticked" />
  {:else if field.type === 'list'}
    <Flag path={[...path, 'rated']} label="Each thing in it has a rating" />
    {#if field.rated ?? field.min ?? field.max}<Range {path} starts={false} />{/if}
  {:else}
    <ul class="plain stack tight" aria-label="Options">
      {#each options as label, index (index)}
        <Item list={[...path, 'options']} place={index} name={label || 'this option'}>
          {#snippet head()}
            <Columns>
              <Words
                path={[...path, 'options', index, 'label']}
                label="Option {index + 1}"
                edit={(draft: GameDraft, text: string) => withOptionLabel(draft, index, text)}
              />
              <Whole
                path={[...path, 'options', index, 'value']}
                label="Counts as"
                placeholder={String(index)}
              />
            </Columns>
          {/snippet}
        </Item>
      {/each}
    </ul>
    <div class="wrap">
      <AddButton
        what="Option"
        full={options.length >= LIMITS.listItems}
        onclick={() =>
          editing.add([...path, 'options'], { label: `Option ${options.length + 1}`, value: options.length })}
      />
    </div>
    <Select
      label="Starts as"
      choices={options.map((label) => [label, label] as const)}
      value={field.start ?? options[0] ?? ''}
      onchange={(start: string) => editing.set([...path, 'start'], start)}
    />
  {/if}
</Part>

{#if field.type === 'track'}
  {const track = $derived(field)}
  <Choices
    label="Out of the fight"
    titled
    choices={[
      ['never', 'Never'],
      ['full', 'When it is full'],
      ['empty', 'When it is empty'],
    ] as const}
    value={downWhen(editing.draft, track)}
    onchange={(when: DownWhen) => editing.change((draft) => withDown(draft, track, when))}
  />
{/if}
{#if field.type !== 'text'}<p class="small muted">Formulas call it <strong>@{field.id}</strong>.</p>{/if}

<details>
  <summary>More settings</summary>
  <div class="stack">
    <Columns least="9rem">
      <Select
        label="Kind"
        choices={Object.entries(FIELD_TYPES) as [FieldType, string][]}
        value={field.type}
        onchange={(type: FieldType) => editing.change((draft) => withFieldType(draft, place, type))}
      />
      <Words path={[...path, 'group']} label="Under the heading" optional list={groups} placeholder="None" />
    </Columns>
    <Words path={[...path, 'help']} label="Help for players" optional maxlength={LIMITS.message} />
    {#if field.type === 'track'}<Flag
        path={[...path, 'style']}
        ticked="bar"
        label="Draw a bar, not boxes"
      />{/if}
    {#if isChangeable(field)}
      <Picks
        label="Goes back to its start"
        choices={[
          ['rest', 'At a rest'],
          ['session', 'At a new game session'],
        ]}
        picked={('refills' in field && field.refills) || []}
        onchange={(when: string[]) => editing.set([...path, 'refills'], when.length > 0 ? when : undefined)}
      />
    {/if}
  </div>
</details>
