<script lang="ts">
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';

  const { prompt }: { prompt: { id: string } } = $props();
  let traits = $state(1);
</script>

<AnswerForm
  {prompt}
  verb="Let them grow"
  answer={{ traits }}
  other={{ verb: 'Not this time', answer: { traits: 0 } }}
>
  <NumberRow label="New traits for each" bind:value={traits} min={1} max={10} />
</AnswerForm>
