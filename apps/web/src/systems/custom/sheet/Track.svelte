<script lang="ts">
  import type { FieldOf } from '@offcuff/rules/custom/definition';
  import Pips from '../../../features/dice/Pips.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  interface Props {
    field: FieldOf<'track'>;
    value: number;
    length: number;
    onchange?: ((value: number) => unknown) | undefined;
  }

  const MOST_ACROSS = 6;
  const MOST_BOXES = 2 * MOST_ACROSS;
  const { field, value, length, onchange }: Props = $props();
  const { label, style } = $derived(field);
  const boxed = $derived(style !== 'bar' && length <= MOST_BOXES);
</script>

<div class={['track', { stepped: !boxed && onchange }]} role="group" aria-label={label}>
  <span class="name">
    {label}
    <span class={{ unseen: boxed && !onchange }}><strong>{value}</strong>/{length}</span>
  </span>
  {#if !boxed}
    <Meter {value} of={length} />
    {#if onchange}<Stepper {label} {value} max={length} {onchange} />{/if}
  {:else if onchange}
    <span class="boxes" style:--across={length > MOST_ACROSS ? Math.ceil(length / 2) : length} data-repeats>
      {#each { length }, index (index)}
        <!-- A tap fills up to a box, or empties it if it is the last one filled. -->
        <button
          type="button"
          role="checkbox"
          aria-label="{label} {index + 1}"
          aria-checked={index < value}
          onclick={() => onchange(value === index + 1 ? index : index + 1)}
        ></button>
      {/each}
    </span>
  {:else}
    <span aria-hidden="true"><Pips filled={value} of={length} what={label} /></span>
  {/if}
</div>

<style>
  .track {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .stepped {
    display: grid;
    grid-template-columns: 1fr auto;
  }

  .stepped > :global(:last-child) {
    grid-area: 1 / 2 / 3;
  }

  .name {
    margin-right: auto;
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(var(--across), auto);
  }

  button {
    width: var(--box);
    min-width: 0;
    padding: 0;
    border: 0;
    --box: 1.75rem;
  }

  @media (pointer: coarse), (width < 900px) {
    button {
      --box: var(--target);
    }
  }

  button::before {
    width: 68%;
    aspect-ratio: 1;
    border: 1.5px solid var(--edge);
    border-radius: 0.3rem;
    transition: background 0.2s;
    content: '';
  }

  [aria-checked='true']::before {
    border-color: var(--accent);
    background: var(--accent);
  }

  @media print {
    .name {
      min-width: 8rem;
      margin-right: 0;
    }

    .boxes {
      display: flex;
    }
  }

  @media (forced-colors: active) {
    [aria-checked='true']::before {
      background: Highlight;
    }
  }
</style>
