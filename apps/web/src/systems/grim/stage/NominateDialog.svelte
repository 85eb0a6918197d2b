<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { byId } from '@offcuff/rules';
  import { PROPHET, TRAIT_KIND_NAMES, type Motion } from '@offcuff/rules/grim/motions';
  import { TRAIT_KINDS, type TraitText } from '@offcuff/rules/grim/sheet';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import { BONUS_RANGE } from '../effects';
  import { livingParty, useGrim } from '../table';
  import { renamedTrait } from './renamed-trait';

  interface Nomination {
    characterId: string;
    to: Motion['to'];
    /** Kept apart from `edited`, so that looking at a held trait loses nothing typed. */
    gained: TraitText;
    traitId: string;
    edited: TraitText;
    remembered: boolean;
  }

  const BLANK: TraitText = {
    name: '',
    kind: 'personal',
    effects: '',
    bonus: 0,
    unintentional: false,
    prophet: false,
  };
  const MOTIONS = [
    ['gain', 'Gain a trait'],
    ['reinforce', 'Reinforce one'],
    ['change', 'Change one'],
    ['lose', 'Lose one'],
    ['expel', 'Be thrown out'],
  ] as const;
  const { onclose }: DialogProps = $props();
  const table = useGrim();
  const party = $derived(livingParty(table));
  const draft = new Draft<Nomination>('vote', {
    characterId: '',
    to: 'gain',
    gained: BLANK,
    traitId: '',
    edited: { ...BLANK },
    remembered: true,
  });
  const form = $derived(draft.value);
  const character = $derived(byId(party, form.characterId) ?? party[0]);
  const held = $derived(character?.traits.filter(({ state }) => state !== 'former') ?? []);
  const voted = $derived(table.board.votedIn === table.record.session);
  const motions = $derived(
    MOTIONS.filter(([kind]) =>
      kind === 'expel' ? table.isGm || character?.expellable : !voted && (kind === 'gain' || held.length > 0),
    ),
  );
  const to = $derived((motions.find(([kind]) => kind === form.to) ?? motions[0])?.[0] ?? 'gain');
  const subject = $derived(
    to === 'gain' || to === 'expel' ? undefined : (byId(held, form.traitId) ?? held[0]),
  );
  const trait = $derived(to === 'gain' ? form.gained : form.edited);

  function focusOn(traitId: string): void {
    Object.assign(form, { traitId, edited: { ...BLANK, ...byId(held, traitId) } });
  }

  $effect(() => {
    if (subject && subject.id !== form.traitId) focusOn(subject.id);
  });

  function send(): Promise<Sent> {
    const { traitId, remembered } = form;
    const motion = { to, traitId, trait, effects: trait.effects, remembered };
    return table.send({ type: 'grim.vote.start', characterId: character?.id ?? '', motion });
  }
</script>

<FormDialog title="Call a vote" verb="Put it to the players" {draft} {send} {onclose}>
  <Choices
    label="Who should"
    titled
    choices={party.map(({ id, name }) => [id, name] as const)}
    bind:value={() => character?.id ?? '', (id) => (form.characterId = id)}
  />
  <Choices label="What" choices={motions} bind:value={() => to, (kind) => (form.to = kind)} />
  {#if voted}<p class="muted">A vote on a trait has already passed this game session.</p>{/if}
  {#if subject}
    <Choices
      label="Which trait"
      titled
      choices={held.map(({ id, name }) => [id, name] as const)}
      value={subject.id}
      onchange={focusOn}
    />
  {/if}
  {#if to === 'gain' || to === 'change'}
    <div class="row">
      <input
        bind:value={() => trait.name, (name) => Object.assign(trait, renamedTrait(trait, name))}
        aria-label="Trait"
        placeholder="Reckless, Owes the Ferryman…"
        autocomplete="off"
      />
      <button type="button" onclick={() => Object.assign(trait, PROPHET)}>Prophet</button>
    </div>
    <Choices
      label="Its kind"
      choices={TRAIT_KINDS.map((kind) => [kind, TRAIT_KIND_NAMES[kind]] as const)}
      bind:value={trait.kind}
    />
    <NumberRow label="Roll bonus when it applies" bind:value={trait.bonus} {...BONUS_RANGE} />
    <div>
      <label class="check">
        <input type="checkbox" bind:checked={trait.unintentional} /> Unintentional, like clumsiness
      </label>
      <label class="check">
        <input type="checkbox" bind:checked={trait.prophet} /> Has a Prophet’s visions
      </label>
    </div>
  {/if}
  {#if to === 'lose'}
    <label class="check">
      <input type="checkbox" bind:checked={form.remembered} /> Keep it on the sheet as a former trait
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
