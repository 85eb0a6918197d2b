<script lang="ts">
  import type { CalledRoll, SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { useTable } from '../table/context';
  import RollForm from './RollForm.svelte';

  const { prompt }: { prompt: SeenPrompt<CalledRoll> } = $props();
  const table = useTable();
  const { characterId, choice, terms, intent, visibility } = untrack(() => prompt.data.call);
  const character = $derived(table.character(characterId));
  let composition = $state(
    untrack(() => ({
      characterId,
      terms,
      choice: choice ?? (character && table.game.composer.choice(character)),
    })),
  );
</script>

{#if intent}<p><em>To {intent}</em></p>{/if}
{#if visibility !== 'public'}
  <p class="small muted">
    {visibility === 'blind'
      ? 'Only the GM will see this roll.'
      : 'Only the roller and the GM will see this roll.'}
  </p>
{/if}
{#if character}
  <RollForm
    {character}
    bind:composition
    called
    roll={({ faces }) =>
      table.send({
        type: 'prompt.answer',
        promptId: prompt.id,
        answer: { choice: composition.choice, faces },
      })}
  />
{/if}
