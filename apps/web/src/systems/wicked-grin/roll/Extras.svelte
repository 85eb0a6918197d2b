<script lang="ts">
  import { byId, diceCount, isPresent } from '@offcuff/rules';
  import type { GrinCharacter } from '@offcuff/rules/wicked-grin/game';
  import { allows, type Extra } from '@offcuff/rules/wicked-grin/options';
  import { usableDice } from '@offcuff/rules/wicked-grin/sheet';
  import type { Choice } from '@offcuff/rules/wicked-grin/terms';
  import { untrack } from 'svelte';
  import RuleLink from '../../../features/reference/RuleLink.svelte';
  import { Action } from '../../../ui/action.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { combatantOf, isStanding, useGrin } from '../table';

  let { character, choice = $bindable() }: { character: GrinCharacter; choice: Choice } = $props();
  const table = useGrin();
  const asking = new Action(() => table.lastEventId);
  const { id: characterId, luckyShots, questingDice, quest } = $derived(character);
  const on = (extra: Extra): boolean => allows(table.options, extra);

  const lucky = $derived(on('luckyShots') && luckyShots.left > 0);
  const questing = $derived(on('questingDice') && questingDice.left > 0);
  const reserve = $derived(on('blankSlate') && character.reserve > 0);
  const pumpable = $derived(
    on('pumping') ? character.traits.filter(({ id, dice }) => id !== choice.traitId && dice > 0) : [],
  );
  const sidekicks = $derived(
    on('sidekicks')
      ? character.sidekicks.filter((one) => one.id !== choice.traitId && usableDice(one) > 0)
      : [],
  );
  const team = $derived(combatantOf(table, characterId)?.team);
  const friends = $derived(
    table.characters.filter(
      (one) =>
        on('teamingUp') &&
        one !== character &&
        isPresent(one) &&
        combatantOf(table, one.id)?.team === team &&
        (team ? isStanding(table, one.id) : one.side === character.side),
    ),
  );
  const offered = $derived(
    [
      lucky && 'luck',
      questing && 'quest',
      pumpable.length > 0 && 'pump',
      friends.length + sidekicks.length > 0 && 'help',
      reserve && 'reserve',
    ].filter(Boolean),
  );

  /** The section starts open if a restored draft would spend any of these extras. */
  let open = $state(
    untrack(
      () => choice.luckyShots + choice.questingDice + choice.sidekickIds.length > 0 || choice.pump !== null,
    ),
  );

  // Extras that have since been spent or switched off are dropped, because they could no longer be unticked.
  $effect(() => {
    if (!lucky) choice.luckyShots = 0;
    if (!questing) choice.questingDice = 0;
    if (choice.pump && !byId(pumpable, choice.pump.traitId)) choice.pump = null;
    if (choice.sidekickIds.some((id) => !byId(sidekicks, id)))
      choice.sidekickIds = choice.sidekickIds.filter((id) => byId(sidekicks, id));
  });
</script>

{#if offered.length > 0}
  <details bind:open>
    <summary>Extras: {offered.join(', ')}</summary>
    <div class="stack">
      {#if lucky}
        <div class="row">
          <span class="grow">Lucky shots <span class="muted">({luckyShots.left} left)</span></span>
          <RuleLink rule="WG-12" label="Lucky shots" /><Stepper
            label="Lucky shots"
            bind:value={choice.luckyShots}
            max={luckyShots.left}
          />
        </div>
      {/if}
      {#if questing}
        <div class="row">
          <span class="grow">Quest: {quest} <span class="muted">({questingDice.left} left)</span></span>
          <RuleLink rule="WG-13" label="Questing dice" /><Stepper
            label="Questing dice"
            bind:value={choice.questingDice}
            max={questingDice.left}
          />
        </div>
      {/if}
      {#if pumpable.length > 0}
        <div class="row">
          <div class="grow">
            <Choices
              label="Pump: spend dice from a second trait"
              titled
              choices={[
                [null, 'No'],
                ...pumpable.map(({ id, name, dice }) => [id, `Pump ${name} (${dice})`] as const),
              ]}
              value={choice.pump?.traitId ?? null}
              onchange={(traitId: string | null) =>
                (choice.pump = traitId === null ? null : { traitId, dice: 1, how: choice.pump?.how ?? '' })}
            />
          </div>
          <RuleLink rule="WG-16" label="Pumping" />
        </div>
        {#if choice.pump}
          <div class="row">
            <input bind:value={choice.pump.how} aria-label="How it helps" placeholder="How does it help?" />
            <Stepper
              label="Pumped dice"
              bind:value={choice.pump.dice}
              min={1}
              max={byId(pumpable, choice.pump.traitId)?.dice ?? 1}
            />
          </div>
        {/if}
      {/if}
      {#if sidekicks.length > 0}
        <Picks
          label="Team up with a sidekick"
          choices={sidekicks.map(({ id, name }) => [id, name])}
          bind:picked={choice.sidekickIds}
        />
      {/if}
      {#if friends.length > 0}
        <div class="wrap tight">
          {#each friends as { id: helperId, name } (helperId)}
            {#if byId(table.board.help, helperId)?.forId === characterId}
              <span class="tag good">{name} is helping</span>
            {:else}
              <button
                type="button"
                class="chip"
                onclick={() =>
                  asking.run(() => table.send({ type: 'wicked-grin.help.ask', characterId, helperId }))}
              >
                Ask {name} for help
              </button>
            {/if}
          {/each}
          <RuleLink rule="WG-17" label="Teaming up" />
          <Problem text={asking.problem} />
        </div>
      {/if}
      {#if reserve}
        <button
          type="button"
          onclick={() =>
            table.ui.open(import('../sheet/GrowDialog.svelte'), { characterId, paying: 'reserve' })}
        >
          Turn {diceCount(character.reserve)} in reserve into a trait
        </button>
      {/if}
    </div>
  </details>
{/if}
