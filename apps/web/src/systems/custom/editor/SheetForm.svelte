<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '@offcuff/rules';
  import Menu from '../../../ui/Menu.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import AddButton from './controls/AddButton.svelte';
  import Item from './controls/Item.svelte';
  import Part from './controls/Part.svelte';
  import Whole from './controls/Whole.svelte';
  import Words from './controls/Words.svelte';
  import type { GameDraft } from './draft';
  import { useEditing } from './editing.svelte';
  import {
    FIELD_TYPES,
    takesPoints,
    withFieldCopied,
    withFieldLabel,
    withHarmTrack,
    withNewField,
    withNewStat,
    withoutField,
    type FieldType,
  } from './field-edits';
  import FieldForm from './FieldForm.svelte';
  import { choicesOf, fieldGist } from './gists';

  const OTHER_TYPES: [FieldType, string][] = [
    ['number', 'A number, such as gold'],
    ['track', 'A track of boxes'],
    ['choice', 'A choice, such as a class'],
    ['checkbox', 'A checkbox'],
    ['derived', 'A number that is worked out'],
  ];
  const editing = useEditing();
  const { fields, budget } = $derived(editing.draft);
  const full = $derived(fields.length >= LIMITS.definition.fields);
  const groups = $props.id();

  function add(edit: (draft: GameDraft) => GameDraft): void {
    const before = fields.map(({ id }) => id);
    editing.change(edit);
    void editing.reveal(['fields', fields.findIndex(({ id }) => !before.includes(id))]);
  }
</script>

{#if fields.length === 0}
  <p class="muted">
    Every character has a name and notes. Add what else their sheet needs, such as a few stats.
  </p>
{/if}
<ul class="plain stack tight" aria-label="Fields" hidden={fields.length === 0}>
  {#each fields as field, place (place)}
    <Item
      list={['fields']}
      {place}
      name={field.label || FIELD_TYPES[field.type]}
      fold={{
        gist: fieldGist(field),
        open: editing.openField === place,
        set: (open: boolean) => (editing.openField = open ? place : undefined),
      }}
      oncopy={full ? undefined : () => add((draft) => withFieldCopied(draft, place))}
      onremove={() => editing.change((draft) => withoutField(draft, place))}
    >
      {#snippet head()}
        <Words
          path={['fields', place, 'label']}
          label="Name of field {place + 1}"
          bare
          edit={(draft: GameDraft, label: string) => withFieldLabel(draft, place, label)}
        />
      {/snippet}
      <FieldForm {field} {place} {groups} />
    </Item>
  {/each}
</ul>
<datalist id={groups}>
  {#each new Set(fields.flatMap(({ group }) => group ?? [])) as group (group)}<option value={group}
    ></option>{/each}
</datalist>

{#if full}
  <p class="small muted">A game can have at most {LIMITS.definition.fields} fields.</p>
{:else}
  <div class="wrap">
    <AddButton what="Stat" onclick={() => add(withNewStat)} />
    <AddButton what="Harm track" onclick={() => add(withHarmTrack)} />
    <AddButton what="Text" onclick={() => add((draft) => withNewField(draft, 'text'))} />
    <AddButton what="List" onclick={() => add((draft) => withNewField(draft, 'list'))} />
    <Menu
      label="Add: Something else"
      items={OTHER_TYPES.map(([type, label]) => ({
        label,
        run: () => add((draft) => withNewField(draft, type)),
      }))}
    >
      <Plus size={16} />Something else
    </Menu>
  </div>
{/if}

{#if fields.some(takesPoints)}
  <details>
    <summary>Points for a new character: {budget?.fields.length ? budget.points : 'no limit'}</summary>
    <Part path={['budget']}>
      <Picks
        label="Shared among"
        choices={choicesOf(fields.filter(takesPoints))}
        picked={budget?.fields ?? []}
        onchange={(ids: string[]) => editing.set(['budget'], { points: budget?.points ?? 10, fields: ids })}
      />
      {#if budget?.fields.length}<Whole path={['budget', 'points']} label="Points in all" />{/if}
    </Part>
  </details>
{/if}
