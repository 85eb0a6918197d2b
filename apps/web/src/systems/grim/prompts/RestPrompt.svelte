<script lang="ts">
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';

  const { prompt }: { prompt: { id: string } } = $props();
</script>

<p class="muted">An interrupted rest gives nothing.</p>
<AnswerForm
  {prompt}
  verb="Undisturbed"
  answer={{ interrupted: false }}
  other={{ verb: 'Interrupted', answer: { interrupted: true } }}
/>
