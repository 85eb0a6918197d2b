<script lang="ts">
  import { diceCount, type Blueprint } from '@offcuff/rules';
  import { CREATION_CAP, CREATION_DICE, diceLeft } from '@offcuff/rules/wicked-grin/creation';
  import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
  import Pips from '../../../dice/Pips.svelte';
  import RuleLink from '../../../reference/RuleLink.svelte';
  import BuilderExtras from './BuilderExtras.svelte';
  import PasteStatLine from './PasteStatLine.svelte';
  import RatedRows from './RatedRows.svelte';

  let { blueprint = $bindable() }: { blueprint: Blueprint<WickedGrin> } = $props();
  const { plan } = $derived(blueprint);
  const left = $derived(diceLeft(plan));
</script>

<div class="row">
  <p class={['serif budget', { bad: left < 0, good: left === 0 }]} aria-live="polite">
    {left === 0
      ? `All ${CREATION_DICE} dice spent`
      : `${diceCount(Math.abs(left))} ${left > 0 ? 'left' : 'over'}`}
  </p>
  <span class="grow"></span>
  <Pips filled={Math.min(CREATION_DICE, CREATION_DICE - left)} of={CREATION_DICE} what="dice spent" />
  <RuleLink rule="WG-1" label="Making a character" />
</div>
<p class="small muted">A trait is anything that you are or do well. Give each up to {CREATION_CAP} dice.</p>
<div class="stack tight">
  <RatedRows
    bind:rows={blueprint.plan.traits}
    what="Trait"
    examples={['Retired Smuggler', 'Choir Soloist', 'Bad Liar', 'Beekeeper']}
  />
</div>

<BuilderExtras bind:blueprint />
<PasteStatLine bind:blueprint />

<style>
  .budget {
    font-size: var(--text-l);
  }
</style>
