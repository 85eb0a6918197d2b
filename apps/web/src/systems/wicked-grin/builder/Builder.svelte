<script lang="ts">
  import { counted, diceCount, type Blueprint } from '@offcuff/rules';
  import { CREATION_CAP, CREATION_DICE, diceLeft } from '@offcuff/rules/wicked-grin/creation';
  import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
  import Pips from '../../../features/dice/Pips.svelte';
  import RuleLink from '../../../features/reference/RuleLink.svelte';
  import BuilderExtras from './BuilderExtras.svelte';
  import PasteStatLine from './PasteStatLine.svelte';
  import RatedRows from './RatedRows.svelte';

  let { blueprint = $bindable() }: { blueprint: Blueprint<WickedGrin> } = $props();
  const { plan } = $derived(blueprint);
  const left = $derived(diceLeft(plan));
  /** A row without a name is left out, and so its dice are not spent yet. */
  const unnamed = $derived(plan.traits.filter(({ name }) => !name.trim()).length);
  const budget = $derived.by(() => {
    if (left !== 0) return `${diceCount(Math.abs(left))} ${left > 0 ? 'left' : 'over'}`;
    return unnamed > 0 ? `${counted(unnamed, 'trait')} to name` : `All ${CREATION_DICE} dice spent`;
  });
</script>

<div class="row">
  <p class={['serif budget', { bad: left < 0, good: left === 0 && unnamed === 0 }]} aria-live="polite">
    {budget}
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
