<script lang="ts">
  import { diceCount } from '@offcuff/rules';
  import { CREATION_CAP, diceLeft } from '@offcuff/rules/wicked-grin/creation';
  import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
  import Stepper from '../../ui/Stepper.svelte';
  import type { Blueprint } from '../view';

  let { blueprint = $bindable() }: { blueprint: Blueprint<WickedGrin> } = $props();
</script>

<p class="serif" aria-live="polite">{diceCount(diceLeft(blueprint.plan))} left</p>
{#each blueprint.plan.traits as trait, index (trait)}
  <div class="row">
    <input aria-label="Trait {index + 1}" bind:value={trait.name} />
    <Stepper label="Dice for trait {index + 1}" bind:value={trait.rating} min={1} max={CREATION_CAP} />
    <button type="button" class="quiet" onclick={() => blueprint.plan.traits.splice(index, 1)}>Remove</button>
  </div>
{/each}
<button type="button" onclick={() => blueprint.plan.traits.push({ name: '', rating: 1 })}>Add a trait</button>
