<script lang="ts">
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';

  const { prompt }: { prompt: { id: string } } = $props();
</script>

<AnswerForm
  {prompt}
  verb="It stays as it is"
  answer={{ advance: false }}
  other={{ verb: 'It advances a level', answer: { advance: true } }}
/>
