<script lang="ts">
  import { diceCount } from '@offcuff/rules';
  import { allows } from '@offcuff/rules/wicked-grin/options';
  import { usableDice, type Trait } from '@offcuff/rules/wicked-grin/sheet';
  import Pips from '../../../features/dice/Pips.svelte';
  import { useGrin } from '../table';

  const {
    trait,
    sidekick = false,
    brief = false,
  }: { trait: Trait; sidekick?: boolean; brief?: boolean } = $props();
  const table = useGrin();
  const asides = $derived(
    [
      sidekick && 'Sidekick',
      !brief && allows(table.options, 'specialties') && trait.specialty,
      trait.gear !== 'whole' &&
        (trait.gear === 'lost'
          ? 'Gear unusable: cannot be rolled'
          : `Damaged gear: rolls ${diceCount(usableDice(trait))}`),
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
