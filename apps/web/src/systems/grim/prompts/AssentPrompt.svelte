<script lang="ts">
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import MotionDetails from '../stage/MotionDetails.svelte';

  const { prompt }: { prompt: { id: string } } = $props();
</script>

<MotionDetails />
<AnswerForm
  {prompt}
  verb="Approve"
  answer={{ approved: true }}
  other={{ verb: 'Refuse', answer: { approved: false } }}
/>
