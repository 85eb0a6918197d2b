<script lang="ts">
  import { attempt, describeFormula, formulaOdds, parseFormula } from '@offcuff/rules';
  import { useTable } from '../table/context';
  import SpreadChart from './SpreadChart.svelte';

  const { formula }: { formula: string } = $props();
  const table = useTable();
  const { value: parsed, refusal } = $derived(attempt(() => parseFormula(formula)));
  /** The character that a refusal points at. */
  const fault = $derived(Number(/at character (\d+)/.exec(refusal?.message ?? '')?.[1] ?? 0) - 1);
</script>

<section class="stack tight small" aria-label="How it reads">
  <p class={parsed ? 'muted' : 'mixed'} aria-live="polite">
    {parsed ? `${describeFormula(parsed)}.` : refusal.message}
  </p>
  {#if fault >= 0}
    <p aria-hidden="true">
      <code>
        {formula.slice(Math.max(0, fault - 20), fault)}<mark>
          {formula.charAt(fault) || ' '}
        </mark>{formula.slice(fault + 1, fault + 20)}
      </code>
    </p>
  {:else if parsed && table.settings.showOdds}
    {const odds = $derived(formulaOdds(parsed))}
    {#if !odds}<p class="muted">
        Exact odds are not available for this roll.
      </p>{:else if odds.length > 1}<SpreadChart {odds} />{/if}
  {/if}
</section>

<style>
  code {
    white-space: pre;
  }

  mark {
    background: var(--mixed);
    color: var(--on-accent);
  }
</style>
