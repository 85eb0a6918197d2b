<script lang="ts">
  import AnswerForm from '../../../prompts/AnswerForm.svelte';
  import { useGrim } from '../table';

  const { prompt }: { prompt: { id: string } } = $props();
  const table = useGrim();
</script>

<p class="muted">
  An interrupted rest gives nothing.
  {#if table.all('prompt').some(({ kind }) => kind === 'roll.called')}<span class="mixed">
      Let the rolls that are waiting come first.
    </span>{/if}
</p>
<AnswerForm
  {prompt}
  verb="Undisturbed"
  answer={{ interrupted: false }}
  other={{ verb: 'Interrupted', answer: { interrupted: true } }}
/>
