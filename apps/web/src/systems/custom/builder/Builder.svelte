<script lang="ts">
  import { byId, counted, listed } from '@offcuff/rules';
  import { pointsSpent } from '@offcuff/rules/custom/creation';
  import type { Custom } from '@offcuff/rules/custom/game';
  import type { TypedBlueprint } from '../../view';
  import { useCustom } from '../table';
  import PlanFields from './PlanFields.svelte';

  let { blueprint = $bindable() }: { blueprint: TypedBlueprint<Custom> } = $props();
  const table = useCustom();
  const { budget, fields } = $derived(table.options);
</script>

{#if budget}
  {const left = $derived(budget.points - pointsSpent(blueprint.plan, table.options))}
  <p class="budget row small">
    <span class="grow muted">
      Share {counted(budget.points, 'point')} among {listed(
        budget.fields.flatMap((id) => byId(fields, id)?.label ?? []),
      )}.
    </span>
    <strong class={left === 0 ? 'good' : left < 0 ? 'bad' : 'mixed'} role="status">
      {left === 0 ? 'All spent' : left < 0 ? `${-left} too many` : `${left} left`}
    </strong>
  </p>
{:else if fields.length === 0}
  <p class="muted">A name is all that this game needs. Keep anything else in your notes.</p>
{/if}
<PlanFields bind:plan={blueprint.plan} side="party" />

<style>
  /* It stays in view down a long sheet. */
  .budget {
    position: sticky;
    top: calc(-1 * var(--space-2));
    z-index: 1;
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  strong {
    flex: none;
  }
</style>
