<script lang="ts">
  import type { Review, SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import AnswerForm from '../../prompts/AnswerForm.svelte';
  import { useTable } from '../../../state/context';
  import { Draft } from '../../../ui/draft.svelte';

  const { prompt }: { prompt: SeenPrompt<Review> } = $props();
  const table = useTable();
  const character = $derived(table.character(prompt.data.characterId));
  const draft = untrack(() => new Draft(`prompt:${prompt.id}`, { reason: '' }));
  const { reason } = $derived(draft.value);
</script>

{#if character}<table.game.Summary {character} />{/if}
<p class="mixed">{prompt.data.points.join(' ')}</p>
<AnswerForm
  {draft}
  {prompt}
  verb={reason ? 'Send back' : 'Allow'}
  answer={{ allow: !reason, reason }}
  other={reason ? undefined : { verb: 'Send back', answer: { allow: false } }}
>
  <input
    bind:value={draft.value.reason}
    aria-label="Why it goes back"
    placeholder="If it goes back, why? (optional)"
  />
</AnswerForm>
