<script lang="ts">
  import AnswerForm from '../../../prompts/AnswerForm.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  const { prompt }: { prompt: { id: string } } = $props();
  let traits = $state(1);
</script>

<AnswerForm
  {prompt}
  verb="Let them grow"
  answer={{ traits }}
  other={{ verb: 'Not this time', answer: { traits: 0 } }}
>
  <div class="row">
    <span class="grow">New traits for each</span><Stepper
      label="New traits for each"
      bind:value={traits}
      min={1}
      max={10}
    />
  </div>
</AnswerForm>
