<script lang="ts">
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';

  const { prompt }: { prompt: { id: string } } = $props();
</script>

<AnswerForm
  {prompt}
  verb="Back in"
  answer={{ returns: true }}
  other={{ verb: 'Stays out', answer: { returns: false } }}
/>
