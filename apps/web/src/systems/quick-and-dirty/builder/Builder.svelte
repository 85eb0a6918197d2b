<script lang="ts">
  import Package from '@lucide/svelte/icons/package';
  import X from '@lucide/svelte/icons/x';
  import { counted, type Blueprint } from '@offcuff/rules';
  import { traitsLeft } from '@offcuff/rules/quick-and-dirty/creation';
  import type { QuickAndDirty } from '@offcuff/rules/quick-and-dirty/game';
  import RuleLink from '../../../features/reference/RuleLink.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { useQuick } from '../table';

  const EXAMPLES = ['Strong', 'Good with knives', 'Sea legs', 'Loud', 'Feeds anyone', 'Lucky'];
  let { blueprint = $bindable() }: { blueprint: Blueprint<QuickAndDirty> } = $props();
  const table = useQuick();
  const { plan } = $derived(blueprint);
  const named = $derived(plan.traits.filter(({ name }) => name.trim()));
  const left = $derived(traitsLeft({ ...plan, traits: named }, table.options));

  const flawless = $derived(plan.weaknesses.every((text) => !text.trim()));
  const budget = $derived.by(() => {
    if (left !== 0) return `${counted(Math.abs(left), 'trait')} ${left > 0 ? 'left' : 'over'}`;
    return flawless ? 'Now a weakness, below' : 'All traits chosen';
  });

  /** An extra plus takes the place of an empty row, and giving it up brings the row back. */
  function balanceRows(): void {
    const { traits } = blueprint.plan;
    while (traitsLeft(plan, table.options) > 0) traits.push({ name: '', plus: 1, item: false });
    while (traitsLeft(plan, table.options) < 0) {
      const spare = traits.findLastIndex(({ name, plus }) => !name.trim() && plus === 1);
      if (spare < 0) return;
      traits.splice(spare, 1);
    }
  }

  function removeRow(index: number): void {
    blueprint.plan.traits.splice(index, 1);
    balanceRows();
  }

  function setWeakness(index: number, text: string): void {
    const [first = '', second = ''] = plan.weaknesses;
    blueprint.plan.weaknesses = [first, second].with(index, text);
  }
</script>

<label class="field">
  Class, in up to three words <input
    bind:value={blueprint.plan.class}
    placeholder="Pirate Cook"
    autocomplete="off"
  />
</label>

<div class="row">
  <p class={['serif grow budget', { bad: left < 0, good: left === 0 && !flawless }]} aria-live="polite">
    {budget}
  </p>
  <RuleLink rule="QD-1" label="Traits" />
</div>
<p class="small muted">
  Anything that might help. A bigger plus uses up more of them. The box marks an item, which the GM must
  allow.
</p>
<div class="stack tight">
  {#each blueprint.plan.traits as trait, index (trait)}
    <div class="row tight">
      <input
        aria-label="Trait {index + 1}"
        placeholder={EXAMPLES[index]}
        bind:value={trait.name}
        autocomplete="off"
      />
      <Stepper
        label="Plusses for trait {index + 1}"
        value={trait.plus}
        min={1}
        max={table.options.traitCount}
        onchange={(plus: number) => {
          trait.plus = plus;
          balanceRows();
        }}
      />
      <button
        type="button"
        class="quiet"
        aria-label="Trait {index + 1} is an item"
        title="An item"
        aria-pressed={trait.item}
        onclick={() => (trait.item = !trait.item)}
      >
        <Package size={18} />
      </button>
      {#if traitsLeft(plan, table.options) < 0}
        <button
          type="button"
          class="quiet"
          aria-label="Remove trait {index + 1}"
          onclick={() => removeRow(index)}
        >
          <X size={18} />
        </button>
      {/if}
    </div>
  {/each}
</div>

<div class="row">
  <label class="field grow">
    A weakness or oddity <input
      bind:value={() => plan.weaknesses[0] ?? '', (text) => setWeakness(0, text)}
      placeholder="Cannot swim"
    />
  </label>
  <label class="field grow">
    Another (optional) <input bind:value={() => plan.weaknesses[1] ?? '', (text) => setWeakness(1, text)} />
  </label>
</div>

<style>
  .budget {
    font-size: var(--text-l);
  }
</style>
