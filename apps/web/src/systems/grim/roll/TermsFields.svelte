<script lang="ts">
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import { armorOf } from '@offcuff/rules/grim/modifiers';
  import { RESOLVE_CHECK, USUAL_DC, type Terms } from '@offcuff/rules/grim/terms';
  import RuleLink from '../../../features/reference/RuleLink.svelte';
  import KindOfRoll from '../../../features/rolls/KindOfRoll.svelte';
  import { targetsOf } from '../../../features/turns/fight';
  import Choices from '../../../ui/Choices.svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { BONUS_RANGE } from '../effects';
  import { ACTION, SAVE, attackOn, mayAttack, useGrim } from '../table';

  const RULES = {
    action: 'GR-1',
    save: 'GR-5',
    resolve: 'GR-13',
    attack: 'GR-6',
    treat: 'GR-18',
    initiative: 'GR-7',
  };
  const EDGES = [
    ['advantage', 'Advantage'],
    ['disadvantage', 'Disadvantage'],
  ] as const;
  let { terms = $bindable(), roller }: { terms: Terms; roller?: GrimCharacter | undefined } = $props();
  const table = useGrim();
  const targets = $derived(roller && mayAttack(table, roller.id) ? targetsOf(table, roller) : []);
  const kinds = $derived(
    [
      [ACTION, 'A roll'] as const,
      targets[0] && ([attackOn(targets[0].id), 'Attack'] as const),
      [SAVE, 'Save'] as const,
      [RESOLVE_CHECK, 'Resolve check'] as const,
    ].filter((kind) => kind !== undefined),
  );

  function change(fields: Partial<Record<'dc' | 'effectBonus', number | null>>): void {
    terms = { ...terms, ...fields };
  }
</script>

<div class="row">
  <div class="grow">
    {#if terms.kind === 'treat'}
      <p>
        Treating {table.character(terms.characterId)?.name}. Beat 7, and the Severity drops by the difference.
      </p>
    {:else}
      <KindOfRoll label="What for" {kinds} bind:terms />
    {/if}
  </div>
  <RuleLink rule={RULES[terms.kind]} label="This kind of roll" />
</div>

{#if terms.kind === 'attack'}<Choices
    label="Whom"
    titled
    choices={targets.map(
      (one) =>
        [one.id, one.type === 'figure' ? one.name : `${one.name}, Armor ${armorOf(one, table)}`] as const,
    )}
    bind:value={terms.characterId}
  />{/if}

<div class="wrap tight">
  {#if terms.kind === 'save' && terms.effectBonus !== null}
    <span class="row">
      Its bonus <Stepper
        label="The effect’s bonus"
        value={terms.effectBonus}
        {...BONUS_RANGE}
        onchange={(effectBonus: number) => change({ effectBonus })}
      />
    </span>
  {:else if 'dc' in terms}
    <span class="row">
      Beat <Stepper label="DC" value={terms.dc ?? USUAL_DC} onchange={(dc: number) => change({ dc })} />
    </span>
  {/if}
  {#each EDGES as [edge, label] (edge)}
    <button
      type="button"
      class="chip"
      aria-pressed={terms[edge]}
      onclick={() => (terms = { ...terms, [edge]: !terms[edge] })}
    >
      {label}
    </button>
  {/each}
</div>

{#if terms.advantage !== terms.disadvantage}
  <p class="small muted">Three dice, and the {terms.advantage ? 'highest' : 'lowest'} two count.</p>
{/if}

{#if terms.kind === 'save' && table.isGm}
  <label class="check">
    <input
      type="checkbox"
      checked={terms.effectBonus !== null}
      onchange={({ currentTarget }) => change({ effectBonus: currentTarget.checked ? 0 : null })}
    /> The effect makes its own roll
  </label>
  <NumberRow label="Damage on a failure" bind:value={terms.damage} />
{/if}
{#if table.isGm && (terms.kind === 'attack' || (terms.kind === 'save' && terms.damage > 0))}
  <label class="check"><input type="checkbox" bind:checked={terms.mental} /> The damage is mental</label>
{/if}
