<script lang="ts">
  import { LIMITS } from '@offcuff/rules';
  import type { Effect } from '@offcuff/rules/custom/definition';
  import type { Path } from '@offcuff/rules/custom/faults';
  import type { Snippet } from 'svelte';
  import AddButton from './controls/AddButton.svelte';
  import Columns from './controls/Columns.svelte';
  import Formula from './controls/Formula.svelte';
  import Item from './controls/Item.svelte';
  import Select from './controls/Select.svelte';
  import { useEditing } from './editing.svelte';
  import { isChangeable } from './field-edits';
  import { choicesOf } from './gists';

  interface Props {
    list: Path;
    effects: Effect[];
    names: string[];
    /** Costs fall on the roller, however the dice do. */
    areCosts?: boolean;
    /** More buttons. */
    children?: Snippet;
  }

  const { list, effects, names, areCosts = false, children }: Props = $props();
  const editing = useEditing();
  const fields = $derived(editing.draft.fields.filter(isChangeable));
  const untouched = $derived(
    fields.filter(({ id }) => !effects.some(({ field, on }) => field === id && on !== 'target')),
  );
  const likeliest = $derived(untouched.find(({ type }) => type === 'track') ?? untouched[0] ?? fields[0]);
  const full = $derived(effects.length >= LIMITS.definition.parts);
  const what = $derived(areCosts ? 'Cost' : 'Effect');
</script>

<ul class="plain stack" hidden={effects.length === 0}>
  {#each effects as effect, place (place)}
    <Item
      {list}
      {place}
      name="{what.toLowerCase()} {place + 1}"
      oncopy={full ? undefined : () => editing.add(list, effect, place + 1)}
    >
      {#snippet head()}
        <div class="stack tight">
          <Formula path={[...list, place, 'add']} label="Add (a minus takes away)" {names} selects />
          <Columns>
            <Select
              label="To"
              choices={choicesOf(fields)}
              value={effect.field}
              onchange={(id: string) => editing.set([...list, place, 'field'], id)}
            />
            {#if !areCosts}
              <Select
                label="Of"
                choices={[
                  ['self', 'The roller'],
                  ['target', 'The target'],
                ]}
                value={effect.on ?? 'self'}
                onchange={(on: string) => editing.set([...list, place, 'on'], on)}
              />
            {/if}
          </Columns>
        </div>
      {/snippet}
    </Item>
  {/each}
</ul>
<div class="wrap">
  {#if likeliest}
    <AddButton
      {what}
      {full}
      onclick={() => editing.add(list, { field: likeliest.id, add: areCosts ? '-1' : '1' })}
    />
  {:else}
    <p class="small muted">To have a roll change the sheet, first add a number or a track to it.</p>
  {/if}
  {@render children?.()}
</div>
