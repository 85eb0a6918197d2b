<script lang="ts">
  import type { Temptation } from '@offcuff/rules/grim/traits';
  import type { SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';

  const { prompt }: { prompt: SeenPrompt<Temptation> } = $props();
  const answer = $state({ check: untrack(() => prompt.data.trait.kind === 'personal'), suspend: false });
</script>

<AnswerForm {prompt} verb="So be it" {answer}>
  <div>
    <label class="check"><input type="checkbox" bind:checked={answer.check} /> A Resolve check</label>
    <label class="check">
      <input type="checkbox" bind:checked={answer.suspend} /> The trait’s effects, until you restore them
    </label>
  </div>
</AnswerForm>
