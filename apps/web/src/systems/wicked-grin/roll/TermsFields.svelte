<script lang="ts">
  import { byId } from '@offcuff/rules';
  import type { GrinCharacter } from '@offcuff/rules/wicked-grin/game';
  import { bestTrait } from '@offcuff/rules/wicked-grin/sheet';
  import { DIFFICULTIES, type Terms } from '@offcuff/rules/wicked-grin/terms';
  import RuleLink from '../../../features/reference/RuleLink.svelte';
  import KindOfRoll from '../../../features/rolls/KindOfRoll.svelte';
  import { readRatedName } from '../../../features/rolls/rated-name';
  import Choices from '../../../ui/Choices.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { opponentsOf, traitChoices, useGrin } from '../table';

  const RULES = { challenge: 'WG-3', obstacle: 'WG-21', contest: 'WG-5', conflict: 'WG-6' };
  let { terms = $bindable(), roller }: { terms: Terms; roller?: GrinCharacter | undefined } = $props();
  const table = useGrin();
  /** This is the obstacle as typed, with its rating. It is replaced when something else names the obstacle. */
  let typed = $state('');
  const fighting = $derived(opponentsOf(table, roller?.id));
  const others = $derived(
    table.cast.filter(({ id, status }) => status === 'active' && id !== roller?.id).toReversed(),
  );
  const rival = $derived(terms.kind === 'contest' ? table.character(terms.characterId) : undefined);

  const kinds = $derived<[Terms, string][]>([
    ...(fighting[0]
      ? [[{ kind: 'conflict', characterId: fighting[0].id }, 'The conflict'] as [Terms, string]]
      : []),
    [{ kind: 'challenge' }, 'Nothing'],
    [{ kind: 'obstacle', name: '', dice: 4 }, 'A difficulty'],
    ...(others[0]
      ? [[{ kind: 'contest', characterId: others[0].id, traitId: null }, 'Someone'] as [Terms, string]]
      : []),
  ]);

  function opponentLabel(id: string): string {
    const declared = byId(fighting, id)?.declared;
    const name = table.castMember(id)?.name ?? '';
    return declared && declared.name !== name ? `${name}: ${declared.name}` : name;
  }
</script>

<div class="row">
  <div class="grow">
    <KindOfRoll label="Against" titled {kinds} bind:terms />
  </div>
  <RuleLink rule={RULES[terms.kind]} label="This kind of roll" />
</div>

{#if terms.kind === 'conflict'}
  <Choices
    label="Opponent"
    choices={fighting.map(({ id }) => [id, opponentLabel(id)] as const)}
    bind:value={terms.characterId}
  />
{:else if terms.kind === 'obstacle'}
  {const obstacle = $derived(terms)}
  <Choices
    label="Difficulty"
    choices={DIFFICULTIES.map(({ dice, name }) => [dice, `${name} (${dice})`] as const)}
    bind:value={terms.dice}
  />
  <div class="row">
    <input
      aria-label="What is in the way"
      placeholder="Or type it: Rusty Padlock (2)"
      bind:value={
        () => (readRatedName(typed).name === obstacle.name ? typed : obstacle.name),
        (text) => {
          const { name, rating } = readRatedName((typed = text));
          terms = { ...obstacle, name, dice: rating ?? obstacle.dice };
        }
      }
    />
    <Stepper
      label="Opposition dice"
      value={obstacle.dice ?? 4}
      min={1}
      onchange={(dice: number) => (terms = { ...obstacle, dice })}
    />
  </div>
{:else if terms.kind === 'contest'}
  {const contest = $derived(terms)}
  <Choices
    label="Opponent"
    choices={others.map(({ id, name }) => [id, name] as const)}
    value={terms.characterId}
    onchange={(characterId: string) => (terms = { kind: 'contest', characterId, traitId: null })}
  />
  {#if rival?.ownerId === null && rival.traits.length > 1}
    <Choices
      label="Which of their traits"
      choices={traitChoices(rival.traits)}
      value={terms.traitId ?? bestTrait(rival)?.id ?? null}
      onchange={(traitId: string | null) => (terms = { ...contest, traitId })}
    />
  {/if}
{/if}
