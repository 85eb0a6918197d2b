<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Character } from '@offcuff/rules';
  import { rulesOf } from '@offcuff/rules/custom/compile';
  import { optionLabels } from '@offcuff/rules/custom/compile-fields';
  import type { Definition, Field } from '@offcuff/rules/custom/definition';
  import { fieldsShown, itemText, valueText } from '@offcuff/rules/custom/sheet';
  import { boundsOf, completed, itemsIn, valueIn, type Values } from '@offcuff/rules/custom/values';
  import type { Snippet } from 'svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import { grouped, isCounter, rollWith } from './layout';
  import Track from './Track.svelte';

  interface Props {
    /** It must never change in place, so it cannot be a `$state` proxy. */
    definition: Definition;
    /** A field that is left out shows its start. */
    values: Values;
    side: Character['side'];
    /** The answers of the roll that is being put together, which are shown as pressed. */
    picked?: readonly unknown[];
    /** For what changes in play: tracks, counters, choices and checkboxes. */
    onchange?: (id: string, value: number | string | boolean) => unknown;
    /** `tapped` is the field or the thing in a list that started the roll, written as an answer. */
    onroll?: (rollId: string, tapped?: string) => unknown;
    /** More buttons, after those of the rolls. */
    children?: Snippet;
  }

  const { definition, values: given, side, picked = [], onchange, onroll, children }: Props = $props();
  const rules = $derived(rulesOf(definition));
  // Worked out here as well as on the server, so that derived fields follow an edit at once.
  const values = $derived(completed(rules, given));
  const playing = $derived(onchange !== undefined || onroll !== undefined);

  function isStat(field: Field): boolean {
    return (
      field.type === 'derived' ||
      (field.type === 'number' && !(onchange && isCounter(definition, rules, field)))
    );
  }

  function isBlank({ id, type }: Field): boolean {
    const value = valueIn(values, id);
    return type === 'list'
      ? itemsIn(values, id).length === 0
      : value === '' || (value === false && !onchange);
  }
</script>

{#snippet stat(field: Field)}
  {const roll = $derived(onroll && rollWith(rules, field))}
  <svelte:element
    this={roll ? 'button' : 'span'}
    class="stat"
    title={field.help}
    {...roll && {
      type: 'button',
      'aria-pressed': picked.includes(field.id),
      onclick: () => onroll?.(roll.id, field.id),
    }}
  >
    <span>{field.label}</span>
    <strong class={{ serif: playing }}>{valueText(valueIn(values, field.id)).replace('-', '−')}</strong>
  </svelte:element>
{/snippet}

{#snippet other(field: Field)}
  {const { id, label } = $derived(field)}
  {const value = $derived(valueIn(values, id))}
  {const [min, max] = $derived(boundsOf(rules, values, field))}
  {const set = $derived(onchange && ((next: number | string | boolean) => onchange(id, next)))}
  {#if field.type === 'track'}
    <Track {field} value={Number(value)} length={max} onchange={set} />
  {:else if field.type === 'number' && set}
    <NumberRow {label} value={Number(value)} {min} {max} onchange={set} />
  {:else if field.type === 'checkbox' && set}
    <label class="check"><Tick checked={value === true} onchange={set} /> {label}</label>
  {:else if field.type === 'checkbox'}
    <p>✓ {label}</p>
  {:else if field.type === 'choice' && set}
    <label class="row">
      <span class="grow">{label}</span>
      <select bind:value={() => valueText(value), set}>
        {#each optionLabels(field) as option, index (index)}<option value={option}>{option}</option>{/each}
      </select>
    </label>
  {:else if field.type === 'list' && onroll && rollWith(rules, field)}
    <div class="wrap tight" role="group" aria-label={label}>
      <span class="muted">{label}:</span>
      {#each itemsIn(values, id) as item, index (index)}
        <button
          type="button"
          class="chip"
          aria-pressed={picked.includes(`${id}.${item.id}`)}
          onclick={() => onroll(rollWith(rules, field)?.id ?? '', `${id}.${item.id}`)}
        >
          {itemText(item)}
        </button>
      {/each}
    </div>
  {:else}
    <p class="text"><span class="muted">{label}:</span> {isBlank(field) ? '' : valueText(value)}</p>
  {/if}
{/snippet}

<div class={['fields stack tight small', side, { playing }]}>
  {#each grouped(fieldsShown(definition, side)) as [heading, fields] (heading)}
    {#if heading}<h4 class={['eyebrow', { blank: fields.every(isBlank) }]}>{heading}</h4>{/if}
    <div class="group">
      {#each fields as field, index (index)}
        {#if isStat(field)}
          {@render stat(field)}
        {:else}
          <div class={['line', { blank: isBlank(field) }]} title={field.help}>{@render other(field)}</div>
        {/if}
      {/each}
    </div>
  {/each}
  {#if onroll}
    <div class="rolls wrap tight">
      {#each definition.rolls as { id, label, help }, index (index)}
        <button type="button" class="chip" title={help} onclick={() => onroll(id)}>
          <Dices size={16} />{label}
        </button>
      {/each}
      {@render children?.()}
    </div>
  {/if}
</div>

<style>
  .group {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }

  .playing .group {
    gap: var(--space-1);
  }

  .line {
    flex-basis: 100%;
  }

  .playing .stat {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    align-items: center;
    justify-content: start;
    gap: 0;
    min-width: 3.3rem;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.8rem;
    font-weight: 500;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .playing button.stat:not([aria-pressed='true']) {
    border-color: var(--edge);
  }

  .playing button.stat[aria-pressed='true'] {
    border-color: var(--accent);
  }

  .playing .stat strong {
    font-size: var(--text-l);
  }

  /* A foe's are on one line each, because the GM may be running five at once. */
  .playing.foe .stat {
    flex-direction: row;
    justify-content: center;
    gap: var(--space-1);
    padding-block: 0;
  }

  .playing.foe span.stat {
    border: 0;
  }

  .playing.foe .stat strong {
    font-size: var(--text-m);
  }

  h4:not(:first-child),
  .rolls {
    margin-top: var(--space-1);
  }

  .rolls :global(svg) {
    color: var(--accent);
  }

  select {
    width: auto;
    max-width: 65%;
  }

  .text {
    white-space: pre-line;
  }

  /* What is empty takes no room on a screen. On paper it is a line to write on. */
  .blank,
  :global([data-paper]) .rolls {
    display: none;
  }

  :global([data-paper]) .blank {
    display: block;
  }

  :global([data-paper]) .fields {
    gap: var(--space-3);
    font-size: var(--text-m);
  }

  :global([data-paper]) .playing .group {
    gap: var(--space-2);
  }

  :global([data-paper]) .line {
    align-content: center;
    min-height: 2.4rem;
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }

  :global([data-paper]) select {
    padding-right: 0;
    border: 0;
    background: none;
    text-align: right;
  }
</style>
