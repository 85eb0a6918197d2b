<script lang="ts">
  import type { Blueprint } from '@offcuff/rules';
  import { CREATION_DICE, QUESTING_PER_DIE, SHOTS_PER_DIE } from '@offcuff/rules/wicked-grin/creation';
  import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
  import { allows, type Extra } from '@offcuff/rules/wicked-grin/options';
  import Stepper from '../../../ui/Stepper.svelte';
  import { useGrin } from '../table';
  import RatedRows from './RatedRows.svelte';

  let { blueprint = $bindable() }: { blueprint: Blueprint<WickedGrin> } = $props();
  const table = useGrin();
  const { plan } = $derived(blueprint);
  const on = (extra: Extra): boolean => allows(table.options, extra);
  const specialties = $derived(plan.traits.filter(({ specialty }) => specialty).length);
  const extras = $derived(
    [
      specialties > 0 && 'a specialty',
      plan.luckyShots > 0 && 'lucky shots',
      plan.questingDice > 0 && 'a quest',
      plan.sidekicks.length > 0 && 'a sidekick',
      plan.reserve > 0 && 'a reserve',
    ].filter(Boolean),
  );
</script>

{#if table.options.extras || extras.length > 0}
  <details>
    <summary>Extras{extras.length > 0 ? `: ${extras.join(', ')}` : ' (optional)'}</summary>
    <div class="stack">
      {#if on('specialties') || specialties > 0}
        <p class="small muted">
          A narrow specialty gives 2 more dice when it applies. {table.options.specialtyLimit === 'trait'
            ? 'Each trait can have one, free.'
            : 'You get one, free.'}
        </p>
        {#each plan.traits as trait (trait)}
          {#if trait.name.trim() && (specialties === 0 || trait.specialty || table.options.specialtyLimit === 'trait')}
            <label class="row">
              <span class="grow">{trait.name}</span><input
                class="grow"
                aria-label="Specialty of {trait.name}"
                placeholder="Specialty"
                bind:value={trait.specialty}
              />
            </label>
          {/if}
        {/each}
      {/if}
      {#if on('luckyShots') || plan.luckyShots > 0}
        <div class="row">
          <span class="grow">
            Dice on lucky shots <span class="small muted">
              {plan.luckyShots > 0 ? `${plan.luckyShots} a game session` : `each buys ${SHOTS_PER_DIE}`}
            </span>
          </span>
          <Stepper
            label="Dice on lucky shots"
            value={Math.ceil(plan.luckyShots / SHOTS_PER_DIE)}
            max={CREATION_DICE}
            onchange={(dice) => (blueprint.plan.luckyShots = dice * SHOTS_PER_DIE)}
          />
        </div>
      {/if}
      {#if on('questingDice') || plan.questingDice > 0}
        <div class="row">
          <span class="grow">
            Dice on a quest <span class="small muted">
              {plan.questingDice > 0 ? `${plan.questingDice} questing dice` : `each buys ${QUESTING_PER_DIE}`}
            </span>
          </span>
          <Stepper
            label="Dice on a quest"
            value={Math.ceil(plan.questingDice / QUESTING_PER_DIE)}
            max={CREATION_DICE}
            onchange={(dice) => (blueprint.plan.questingDice = dice * QUESTING_PER_DIE)}
          />
        </div>
        {#if plan.questingDice > 0 || plan.quest}<input
            aria-label="Your quest"
            placeholder="Your quest"
            bind:value={blueprint.plan.quest}
          />{/if}
      {/if}
      {#if on('blankSlate') || plan.reserve > 0}
        <div class="row">
          <span class="grow">Dice in reserve <span class="small muted">become traits in play</span></span>
          <Stepper
            label="Dice in reserve"
            bind:value={blueprint.plan.reserve}
            max={Math.max(plan.reserve, table.options.reserveLimit)}
          />
        </div>
      {/if}
      {#if on('sidekicks') || plan.sidekicks.length > 0}
        <div class="stack tight">
          <RatedRows bind:rows={blueprint.plan.sidekicks} what="Sidekick" examples={['Biscuit the Ferret']} />
        </div>
      {/if}
    </div>
  </details>
{/if}
