<script lang="ts">
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';

  const { prompt }: { prompt: { id: string } } = $props();
</script>

<p class="muted">Every trauma slot is filled, so by the rules this kills.</p>
<AnswerForm
  {prompt}
  verb="They die"
  answer={{ dies: true }}
  other={{ verb: 'Spare them', answer: { dies: false } }}
/>
