<script lang="ts">
  import type { Review, SeenPrompt } from '@offcuff/table';
  import AnswerForm from '../../prompts/AnswerForm.svelte';
  import { useTable } from '../../table/context';

  const { prompt }: { prompt: SeenPrompt<Review> } = $props();
  const table = useTable();
  const character = $derived(table.character(prompt.data.characterId));
  let reason = $state('');
</script>

{#if character}<table.game.Summary {character} />{/if}
<p class="mixed">{prompt.data.points.join(' ')}</p>
<AnswerForm
  {prompt}
  verb={reason ? 'Send back' : 'Allow'}
  answer={{ allow: !reason, reason }}
  other={reason ? undefined : { verb: 'Send back', answer: { allow: false } }}
>
  <input bind:value={reason} aria-label="Why it goes back" placeholder="If it goes back, why? (optional)" />
</AnswerForm>
