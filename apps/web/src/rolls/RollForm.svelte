<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import type { Character, Proposal } from '@offcuff/rules';
  import Die from '../dice/Die.svelte';
  import MannerFields from '../dice/MannerFields.svelte';
  import { RollManner } from '../dice/roll-manner.svelte';
  import type { Composition } from '../systems/view';
  import { useTable } from '../table/context';
  import { Action } from '../ui/action.svelte';
  import Form from '../ui/Form.svelte';
  import MoreBelow from '../ui/MoreBelow.svelte';
  import Problem from '../ui/Problem.svelte';
  import { stickyBar } from '../ui/sticky-bar';
  import Modifiers from './Modifiers.svelte';
  import Odds from './Odds.svelte';
  import { rememberChoice } from './opening';
  import type { RollDetails } from './roll-details';
  import TermsFields from './TermsFields.svelte';

  interface Props extends Pick<Proposal, 'covered' | 'declared'> {
    character: Character;
    composition: Composition;
    /** The GM has set the terms and who sees the roll. */
    called?: boolean;
    roll: (details: RollDetails) => Promise<Sent>;
  }

  const MOST_DRAWN = 12;
  let { character, composition = $bindable(), called = false, covered, declared, roll }: Props = $props();
  const table = useTable();
  const { composer } = table.game;
  const action = new Action();
  let manner = $state(new RollManner());
  let intent = $state('');
  let termsHidden = $state(false);
  const { dice, label, modifiers, ...preview } = $derived(composer.preview(table, character, composition));
  const problem = $derived(table.find('safety', 'safety')?.paused ? 'The game is paused.' : preview.problem);
  const verb = $derived(table.settings.approveRolls && !table.isGm && !called ? 'Ask to roll' : 'Roll');
  const lastEventId = $derived(table.entries.findLast(({ kind }) => kind !== 'chat')?.id);
  const situation = $derived(JSON.stringify([composition, manner.visibility, manner.faces, lastEventId]));

  // A refusal was about the roll and the table as they were then.
  $effect(() => {
    if (situation) action.problem = '';
  });

  async function submit(): Promise<void> {
    const rolled = { ...composition };
    const { visibility, faces } = manner;
    if (await action.run(() => roll({ intent, termsHidden, visibility, faces }))) rememberChoice(rolled);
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
      bind:value={intent}
      aria-label="Trying to"
      placeholder="Trying to… (optional)"
      autocomplete="off"
    />{/if}
  <details>
    <summary>
      {called ? 'Real dice' : manner.summary}
    </summary>
    <div class="stack"><MannerFields bind:manner fixedVisibility={called} {character} {dice} /></div>
  </details>
  <div class="throw stack tight" {@attach stickyBar}>
    <MoreBelow />
    <Problem text={action.problem || (problem ?? '')} />
    <Odds {character} proposal={{ ...composition, covered, declared }} />
    <div class="row">
      <div class="stack tight grow">
        <div class="wrap tight">
          {#each { length: Math.min(dice, MOST_DRAWN) }, index (index)}<Die />{/each}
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
