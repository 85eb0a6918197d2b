<script lang="ts">
  import type { CalledRoll, SeenPrompt } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import PromptedRoll from './PromptedRoll.svelte';

  const { prompt }: { prompt: SeenPrompt<CalledRoll> } = $props();
  const table = useTable();
  const { characterId, choice, terms, termsHidden, intent, visibility } = $derived(prompt.data.call);
  const character = $derived(table.character(characterId));
</script>

<p>
  {#if intent}<em>Trying to {intent}.</em>{/if}
  {table.game.composer.against(table, terms)}
  {#if visibility !== 'public'}
    <span class="muted">
      {visibility === 'blind'
        ? 'Only the GM will see this roll.'
        : 'Only the roller and the GM will see this roll.'}
    </span>
  {/if}
</p>
{#if character}<PromptedRoll
    promptId={prompt.id}
    {character}
    {terms}
    choice={choice ?? table.game.composer.choice(character, terms, undefined)}
    covered={termsHidden && !table.isGm}
  />{/if}
