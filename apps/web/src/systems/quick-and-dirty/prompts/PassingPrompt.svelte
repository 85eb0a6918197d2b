<script lang="ts">
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';

  const { prompt }: { prompt: { id: string } } = $props();
</script>

<p class="muted">This restores only what was damaged in it.</p>
<AnswerForm
  {prompt}
  verb="It passes"
  answer={{ passes: true }}
  other={{ verb: 'It stays', answer: { passes: false } }}
/>
