<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { counted, type Character, type Proposal } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import Die from '../dice/Die.svelte';
  import RollOptionFields from '../dice/RollOptionFields.svelte';
  import { RollOptions } from '../dice/roll-options.svelte';
  import type { Composition } from '../../state/ui-state.svelte';
  import { useTable } from '../../state/context';
  import { Action } from '../../ui/action.svelte';
  import { Draft } from '../../ui/draft.svelte';
  import Form from '../../ui/Form.svelte';
  import MoreBelow from '../../ui/MoreBelow.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { stickyBar } from '../../ui/focus';
  import Modifiers from './Modifiers.svelte';
  import Odds from './Odds.svelte';
  import { rememberChoice, type RollDetails } from './composition';
  import { noteAttack } from './same-attack';
  import TermsFields from './TermsFields.svelte';

  interface Props extends Pick<Proposal, 'covered' | 'declared'> {
    character: Character;
    composition: Composition;
    /** The prompt that called for the roll, which has set its terms and who sees it. */
    promptId?: string;
    roll: (details: RollDetails) => Promise<Sent>;
  }

  const MOST_DRAWN = 12;
  let { character, composition = $bindable(), promptId, covered, declared, roll }: Props = $props();
  const table = useTable();
  const { composer } = table.game;
  const called = $derived(promptId !== undefined);
  let rollOptions = $state(untrack(() => new RollOptions(promptId && `prompt:${promptId}`)));
  /** The options start open if typed faces were restored from a draft, because those faces decide the roll. */
  let unfolded = $state(untrack(() => (rollOptions.faces ?? rollOptions.opposingFaces) !== undefined));
  const intent = untrack(() => new Draft(`${called ? 'called' : 'intent'}:${character.id}`, { text: '' }));
  let termsHidden = $state(false);
  const { dice, label, modifiers, mixed, ...preview } = $derived(
    composer.preview(table, character, composition),
  );
  const problem = $derived(table.find('safety', 'safety')?.paused ? 'The game is paused.' : preview.problem);
  /** The dice are thrown only once the GM has agreed. */
  const asking = $derived(table.settings.approveRolls && !table.isGm && !called);
  const verb = $derived(asking ? 'Ask to roll' : 'Roll');
  const realDice = $derived(table.settings.typedDice && !asking);
  // A defender answers dice that the attacker has already accounted for.
  const opposing = $derived(realDice && !covered && !declared ? preview.opposing : undefined);
  const details = $derived<RollDetails>({
    intent: intent.value.text,
    termsHidden,
    visibility: rollOptions.visibility,
    faces: realDice ? rollOptions.facesFor(mixed?.mostSides ?? 6) : undefined,
    opposingFaces: opposing && rollOptions.opposingFaces,
  });
  const action = new Action(() => [composition, details, table.lastEventId]);

  async function submit(): Promise<void> {
    const rolled = $state.snapshot(composition);
    const fightId = composer.fightId?.(table.board, character.id);
    const sending = details;
    const rememberAttack = noteAttack(table, character, rolled, $state.snapshot(sending));
    if (!(await action.run(() => intent.send(() => rollOptions.send(() => roll(sending)))))) return;
    rememberChoice(rolled, fightId);
    if (!called) rememberAttack();
  }
</script>

<Form onsubmit={submit} class="stack roll-form">
  {#if !called}<TermsFields
      bind:terms={composition.terms}
      bind:hidden={termsHidden}
      roller={character}
    />{/if}
  <composer.Choice {character} bind:choice={composition.choice} terms={composition.terms} />
  {#if !called}<input
      bind:value={intent.value.text}
      aria-label="Trying to"
      placeholder="Trying to… (optional)"
      autocomplete="off"
    />{/if}
  <details bind:open={unfolded}>
    <summary>
      {called ? 'Real dice' : rollOptions.summary}{details.opposingFaces &&
        ` · ${opposing?.name}: ${details.opposingFaces.join(' ')}`}
    </summary>
    <div class="stack">
      <RollOptionFields
        bind:rollOptions
        fixedVisibility={called}
        {character}
        {dice}
        faces={mixed?.faces}
        realDice={!asking}
      />
      {#if opposing}
        <label class="field">
          And the {counted(opposing.dice, 'face')} for {opposing.name}
          <input
            bind:value={rollOptions.typed.opposing}
            placeholder="Leave empty to have them rolled"
            autocomplete="off"
          />
        </label>
      {/if}
    </div>
  </details>
  <div class="throw stack tight" {@attach stickyBar}>
    <MoreBelow />
    <Problem text={action.problem || (problem ?? '')} />
    <Odds {character} proposal={{ ...composition, covered, declared }} />
    <div class="row">
      <div class="stack tight grow">
        <div class="wrap tight">
          {#each { length: Math.min(dice, MOST_DRAWN) }, index (index)}<Die {...mixed?.dice[index]} />{/each}
        </div>
        <Modifiers {modifiers} />
      </div>
      <button class="primary large" disabled={problem !== undefined}>
        {action.busy && table.status !== 'live' ? 'Waiting to be sent…' : `${verb} ${label}`}
      </button>
    </div>
  </div>
  <div data-end></div>
</Form>

<style>
  :global(.roll-form.stack) {
    gap: var(--space-2);
  }

  [data-end] {
    margin-top: calc(-1 * var(--space-2));
  }

  .throw {
    position: sticky;
    bottom: 0;
    margin-bottom: calc(-1 * var(--space-3));
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--card);
    --die: 1.25rem;
  }
</style>
