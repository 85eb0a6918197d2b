<script lang="ts">
  import { GEAR, type Trait } from '@offcuff/rules/wicked-grin/sheet';
  import Pips from '../../dice/Pips.svelte';

  const {
    trait,
    sidekick = false,
    brief = false,
  }: { trait: Trait; sidekick?: boolean; brief?: boolean } = $props();
  const asides = $derived(
    [
      sidekick && 'Sidekick',
      !brief && trait.specialty,
      trait.gear !== 'whole' && `Gear: ${GEAR[trait.gear].toLowerCase()}`,
    ].filter(Boolean),
  );
</script>

<span class="name grow">
  {trait.name}
  {#if asides.length > 0}<span class={['aside muted', { brief }]}>{asides.join(' · ')}</span>{/if}
</span>
<Pips filled={trait.dice} of={trait.rating} spent={trait.pumped} />

<style>
  .name {
    text-align: left;
  }

  .aside {
    font-size: 0.8rem;
    font-weight: 400;
  }

  .aside:not(.brief) {
    display: block;
  }
</style>
