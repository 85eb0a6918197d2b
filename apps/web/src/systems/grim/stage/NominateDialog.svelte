<script lang="ts">
  import { byId } from '@offcuff/rules';
  import { PROPHET, type Motion } from '@offcuff/rules/grim/motions';
  import type { TraitText } from '@offcuff/rules/grim/sheet';
  import { untrack } from 'svelte';
  import type { DialogProps } from '../../../table/desk.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import { BONUS_RANGE } from '../effects';
  import { livingParty, useGrim } from '../table';

  const BLANK: TraitText = {
    name: '',
    kind: 'personal',
    effects: '',
    bonus: 0,
    unintentional: false,
    prophet: false,
  };
  const KINDS = [
    ['personal', 'A personal quality'],
    ['reputation', 'A reputation'],
    ['relationship', 'A relationship'],
  ] as const;
  const { onclose }: DialogProps = $props();
  const table = useGrim();
  const party = $derived(livingParty(table));
  let characterId = $state(untrack(() => party[0]?.id ?? ''));
  let to = $state<Motion['to']>('gain');
  let traitId = $state('');
  let trait = $state({ ...BLANK });
  let remembered = $state(true);
  const held = $derived(byId(party, characterId)?.traits.filter(({ state }) => state !== 'former') ?? []);
  const motions = $derived<[Motion['to'], string][]>([
    ['gain', 'Gain a trait'],
    ...(held.length > 0
      ? ([
          ['reinforce', 'Reinforce one'],
          ['change', 'Change one'],
          ['lose', 'Lose one'],
        ] satisfies [Motion['to'], string][])
      : []),
    ['expel', 'Be thrown out'],
  ]);

  function focusOn(id: string | undefined): void {
    traitId = id ?? '';
    trait = { ...(to === 'gain' ? BLANK : (byId(held, id) ?? BLANK)) };
  }
</script>

<FormDialog
  title="Call a vote"
  verb="Put it to the players"
  {onclose}
  send={() =>
    table.send({
      type: 'grim.vote.start',
      characterId,
      motion: { to, traitId, trait, effects: trait.effects, remembered },
    })}
>
  <Choices
    label="Who should"
    titled
    choices={party.map(({ id, name }) => [id, name] as const)}
    value={characterId}
    onchange={(chosen: string) => {
      characterId = chosen;
      to = 'gain';
      focusOn(undefined);
    }}
  />
  <Choices
    label="What"
    choices={motions}
    value={to}
    onchange={(chosen: typeof to) => {
      to = chosen;
      focusOn(held[0]?.id);
    }}
  />
  {#if to !== 'gain' && to !== 'expel'}
    <Choices
      label="Which trait"
      titled
      choices={held.map(({ id, name }) => [id, name] as const)}
      value={traitId}
      onchange={focusOn}
    />
  {/if}
  {#if to === 'gain' || to === 'change'}
    <div class="row">
      <input
        bind:value={trait.name}
        aria-label="Trait"
        placeholder="Reckless, Owes the Ferryman…"
        autocomplete="off"
      />
      <button type="button" onclick={() => (trait = { ...PROPHET })}>Prophet</button>
    </div>
    <Choices label="Its kind" choices={KINDS} bind:value={trait.kind} />
    <NumberRow label="Roll bonus when it applies" bind:value={trait.bonus} {...BONUS_RANGE} />
    <label class="check">
      <input type="checkbox" bind:checked={trait.unintentional} /> Unintentional, like clumsiness
    </label>
  {/if}
  {#if to === 'lose'}
    <label class="check">
      <input type="checkbox" bind:checked={remembered} /> Keep it on the sheet as a former trait
    </label>
  {:else if to === 'expel'}
    <p class="muted">
      A majority of the other players decides. The character passes to the GM, and its player can make a new
      one.
    </p>
  {:else}
    <label class="field">Its effects <textarea rows="2" bind:value={trait.effects}></textarea></label>
  {/if}
</FormDialog>
