<script lang="ts">
  import { placeOf } from '@offcuff/rules';
  import type { QuickCharacter } from '@offcuff/rules/quick-and-dirty/game';
  import { ORDINARY, TARGETS, type Terms } from '@offcuff/rules/quick-and-dirty/terms';
  import RuleLink from '../../../features/reference/RuleLink.svelte';
  import KindOfRoll from '../../../features/rolls/KindOfRoll.svelte';
  import { keepTerms } from '../../../features/rolls/composition';
  import { targetsOf } from '../../../features/turns/fight';
  import Choices from '../../../ui/Choices.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { attackOn, PENALTY_LABEL, TASK, useQuick } from '../table';

  const RULES = { task: 'QD-6', mend: 'QD-14', attack: 'QD-11', order: 'QD-10', defence: 'QD-11' };
  let { terms = $bindable(), roller }: { terms: Terms; roller?: QuickCharacter | undefined } = $props();
  const table = useQuick();
  const targets = $derived(roller && placeOf(table.board, roller.id) ? targetsOf(table, roller) : []);
  const harms = $derived(
    table.characters
      .filter(({ status, side }) => status === 'active' && side === (roller?.side ?? 'party'))
      .flatMap(({ id, name, traits }) =>
        traits.filter(({ damage }) => damage > 0).map((trait) => ({ characterId: id, name, trait })),
      ),
  );

  function mending(traitId: string | undefined): Terms {
    const harm = harms.find(({ trait }) => trait.id === traitId);
    return harm
      ? {
          kind: 'mend',
          target: ORDINARY,
          outOfClass: false,
          characterId: harm.characterId,
          traitId: harm.trait.id,
          repair: harm.trait.item,
        }
      : TASK;
  }

  const kinds = $derived(
    [
      targets[0] && ([attackOn(targets[0].id), 'Attack'] as const),
      [TASK, 'A task'] as const,
      harms[0] && ([mending(harms[0].trait.id), 'Heal or repair'] as const),
    ].filter((kind) => kind !== undefined),
  );
</script>

{#if terms.kind === 'order'}
  <p class="muted">For your place in the order. Highest goes first.</p>
{:else if kinds.length > 1}
  <KindOfRoll label="What for" {kinds} bind:terms />
{/if}

{#if terms.kind === 'attack'}
  <Choices
    label="Whom"
    titled
    choices={targets.map(({ id, name }) => [id, name] as const)}
    bind:value={terms.characterId}
  />
{:else if terms.kind === 'mend'}
  <Choices
    label="What to restore"
    titled
    choices={harms.map(
      ({ name, trait }) => [trait.id, `${trait.item ? 'Repair' : 'Heal'} ${name}’s ${trait.name}`] as const,
    )}
    value={terms.traitId}
    onchange={(id: string) => (terms = keepTerms(table.game.composer, mending(id), terms))}
  />
{/if}

{#if 'outOfClass' in terms}
  {const stated = $derived(terms)}
  <details open={table.isGm && 'target' in terms}>
    <summary>{table.isGm ? 'How hard it is' : 'Did the GM say it is harder?'}</summary>
    {#if 'target' in terms}
      <div class="wrap">
        <Choices
          label="Target"
          choices={TARGETS.map(({ target, name }) => [target, `${name}: ${target}`] as const)}
          bind:value={terms.target}
        />
        {#if table.isGm && 'target' in stated}<Stepper
            label="Target"
            value={terms.target ?? ORDINARY}
            min={2}
            onchange={(target: number) => (terms = { ...stated, target })}
          />{/if}
      </div>
    {/if}
    <div class="row">
      <label class="check grow">
        <input type="checkbox" bind:checked={terms.outOfClass} />
        {PENALTY_LABEL}
      </label>
      <RuleLink rule={RULES[terms.kind]} label="This kind of roll" />
    </div>
  </details>
{/if}
