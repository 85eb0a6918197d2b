<script lang="ts">
  import { describeFormula, formulaOdds, hintFor, type Character } from '@offcuff/rules';
  import { useTable } from '../../state/context';
  import UnlessLink from '../links/UnlessLink.svelte';
  import { readFreeRoll } from './named-numbers';
  import SpreadChart from './SpreadChart.svelte';

  /** An `inline` formula is in a sentence's double brackets, where [[Room 12]] may be a link. */
  const {
    formula,
    speaker,
    chart = true,
    inline = false,
  }: { formula: string; speaker?: Character | undefined; chart?: boolean; inline?: boolean } = $props();
  const table = useTable();
  const { value: parsed, refusal } = $derived(readFreeRoll(table, speaker, formula));
  const hint = $derived(hintFor(formula));
  /** The character that a refusal points at. */
  const fault = $derived(Number(/at character (\d+)/.exec(refusal?.message ?? '')?.[1] ?? 0) - 1);
</script>

{#snippet reading()}
  <section class="stack tight small" role="group" aria-label="How it reads">
    <p class={parsed ? 'muted' : 'mixed'} aria-live="polite">
      {parsed ? `${describeFormula(parsed)}.` : refusal.message}
    </p>
    {#if hint}<p class="mixed" aria-live="polite">{hint}</p>{/if}
    {#if fault >= 0}
      <p aria-hidden="true">
        <code>
          {formula.slice(Math.max(0, fault - 20), fault)}<mark>
            {formula.charAt(fault) || ' '}
          </mark>{formula.slice(fault + 1, fault + 20)}
        </code>
      </p>
    {:else if parsed && chart && table.settings.showOdds}
      {const odds = $derived(formulaOdds(parsed))}
      {#if odds.refusal}
        <p class="muted">Exact odds are not available. {odds.refusal.message}</p>
      {:else if odds.value.length > 1}
        {#if (parsed.times ?? 1) > 1}<p class="muted">Odds for each roll, not for their sum:</p>{/if}
        <SpreadChart odds={odds.value} />
      {/if}
    {/if}
  </section>
{/snippet}

{#if inline && (refusal ?? formula.includes('|'))}<UnlessLink inside={formula}>
    {@render reading()}
  </UnlessLink>{:else}{@render reading()}{/if}

<style>
  code {
    white-space: pre;
  }

  mark {
    background: var(--mixed);
    color: var(--on-accent);
  }
</style>
