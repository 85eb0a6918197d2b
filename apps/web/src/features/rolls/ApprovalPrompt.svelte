<script lang="ts">
  import type { Approval, SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import AnswerForm from '../prompts/AnswerForm.svelte';
  import { useTable } from '../../state/context';
  import Modifiers from './Modifiers.svelte';
  import Odds from './Odds.svelte';
  import TermsFields from './TermsFields.svelte';

  const { prompt }: { prompt: SeenPrompt<Approval> } = $props();
  const table = useTable();
  const { composer } = table.game;
  const request = $state(untrack(() => structuredClone(prompt.data.request)));
  const character = $derived(table.character(request.characterId));
</script>

{#if character}
  <AnswerForm
    {prompt}
    verb="Approve"
    answer={{ choice: request.choice, terms: request.terms, termsHidden: request.termsHidden }}
  >
    {#if request.intent}<p><em>Trying to {request.intent}.</em></p>{/if}
    <composer.Choice {character} bind:choice={request.choice} terms={request.terms} />
    <TermsFields bind:terms={request.terms} bind:hidden={request.termsHidden} roller={character} />
    <Modifiers modifiers={composer.preview(table, character, request).modifiers} />
    <Odds {character} proposal={request} />
  </AnswerForm>
{/if}
