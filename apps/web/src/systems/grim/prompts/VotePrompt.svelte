<script lang="ts">
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import MotionDetails from '../stage/MotionDetails.svelte';

  const { prompt }: { prompt: { id: string } } = $props();
</script>

<MotionDetails />
<AnswerForm {prompt} verb="Yes" answer={{ yes: true }} other={{ verb: 'No', answer: { yes: false } }} />
