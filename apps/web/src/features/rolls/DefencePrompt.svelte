<script lang="ts">
  import type { Defence, SeenPrompt } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import Modifiers from './Modifiers.svelte';
  import PromptedRoll from './PromptedRoll.svelte';

  const { prompt }: { prompt: SeenPrompt<Defence> } = $props();
  const table = useTable();
  const { attacker, defender, declared, intent, terms } = $derived(prompt.data);
  const character = $derived(table.character(defender.characterId));
</script>

{#if intent}<p><em>{attacker.name} is trying to {intent}.</em></p>{/if}
{#if declared.length > 0}<div class="wrap small">
    <span>{attacker.name} brings</span><Modifiers modifiers={declared} />
  </div>{/if}
{#if character}<PromptedRoll
    promptId={prompt.id}
    {character}
    {terms}
    {declared}
    covered={attacker.veil !== undefined && !table.isGm}
  />{/if}
