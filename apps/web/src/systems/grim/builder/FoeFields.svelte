<script lang="ts">
  import type { Blueprint } from '@offcuff/rules';
  import type { Grim } from '@offcuff/rules/grim/game';
  import Choices from '../../../ui/Choices.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { BONUS_RANGE } from '../effects';
  import Builder from './Builder.svelte';

  let { blueprint = $bindable() }: { blueprint: Blueprint<Grim> } = $props();
</script>

<label class="field">
  Name <input data-first bind:value={blueprint.name} placeholder="Road Bandit" autocomplete="off" />
</label>
<Choices
  label="Its sheet"
  choices={[
    [true, 'Minor: drops at 0 Resolve'],
    [false, 'A full sheet'],
  ]}
  value={blueprint.plan.minor !== null}
  onchange={(minor) => (blueprint.plan.minor = minor ? { bonus: 1, armor: 6, resolve: 5 } : null)}
/>
{#if blueprint.plan.minor}
  <div class="wrap">
    <span class="row">
      Roll bonus <Stepper label="Roll bonus" bind:value={blueprint.plan.minor.bonus} {...BONUS_RANGE} />
    </span>
    <span class="row">Armor <Stepper label="Armor" bind:value={blueprint.plan.minor.armor} /></span>
    <span class="row">
      Resolve <Stepper label="Resolve" bind:value={blueprint.plan.minor.resolve} min={1} max={999} />
    </span>
  </div>
{:else}
  <Builder bind:blueprint unlimited />
{/if}

<style>
  .wrap {
    column-gap: var(--space-4);
  }
</style>
