<script lang="ts">
  import AnswerForm from '../../../prompts/AnswerForm.svelte';

  const { prompt }: { prompt: { id: string } } = $props();
</script>

<AnswerForm
  {prompt}
  verb="Approve"
  answer={{ approved: true }}
  other={{ verb: 'Refuse', answer: { approved: false } }}
/>
