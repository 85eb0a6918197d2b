<script lang="ts">
  import { isPresent, type Visibility } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import VisibilityPicker from '../dice/VisibilityPicker.svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import { Action } from '../../ui/action.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Draft } from '../../ui/draft.svelte';
  import Form from '../../ui/Form.svelte';
  import Picks from '../../ui/Picks.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Odds from './Odds.svelte';
  import TermsFields from './TermsFields.svelte';

  const { onclose, opening }: DialogProps & { opening?: unknown } = $props();
  const table = useTable();
  const { composer } = table.game;

  const party = $derived(table.characters.filter((one) => one.side === 'party' && isPresent(one)));
  let characterIds = $state(untrack(() => party.map(({ id }) => id)));
  let terms = $state(untrack(() => opening ?? composer.terms()));
  let termsHidden = $state(false);
  const intent = new Draft('call', { text: '' });
  let visibility = $state<Visibility>('public');
  /** With one character, the GM can fill in what they roll. */
  const only = $derived(characterIds.length === 1 ? table.character(characterIds[0]) : undefined);
  let suggestion = $state<{ characterId: string; choice: unknown }>();
  const action = new Action(() => [characterIds, terms, suggestion, intent.value]);
  const suggesting = $derived(only !== undefined && suggestion?.characterId === only.id);

  async function call(): Promise<void> {
    const choice = suggesting ? suggestion?.choice : null;
    const asked = { characterIds, terms, termsHidden, choice, intent: intent.value.text, visibility };
    if (await action.run(() => intent.send(() => table.send({ type: 'roll.call', ...asked })))) onclose();
  }
</script>

<Dialog title="Call for a roll" {onclose}>
  {#if party.length === 0}
    <p class="muted">
      There is nobody to ask yet. Once a player has made a character, you can call on them here.
    </p>
  {:else}
    <Form onsubmit={call}>
      <Picks label="From" choices={party.map(({ id, name }) => [id, name])} bind:picked={characterIds} />
      <TermsFields bind:terms bind:hidden={termsHidden} roller={only} />
      {#if only && suggestion && suggesting}
        <composer.Choice character={only} bind:choice={suggestion.choice} {terms} />
        <Odds character={only} proposal={{ choice: suggestion.choice, terms }} />
      {:else if only}
        <button
          type="button"
          onclick={() =>
            (suggestion = { characterId: only.id, choice: composer.choice(only, terms, undefined) })}
        >
          Fill in what {only.name} rolls
        </button>
      {/if}
      <label class="field">
        Trying to… (optional) <input bind:value={intent.value.text} placeholder="cross the rope bridge" />
      </label>
      <VisibilityPicker bind:value={visibility} roller="called" />
      <Problem text={action.problem} />
      <button class="primary large">Ask for the roll</button>
    </Form>
  {/if}
</Dialog>
