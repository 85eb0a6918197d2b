<script lang="ts">
  import type { Verdict } from '@offcuff/rules';
  import type { SeenPrompt } from '@offcuff/table';
  import AnswerForm from './AnswerForm.svelte';

  const { prompt }: { prompt: SeenPrompt<Verdict> } = $props();
  let fate = $state('');
</script>

<AnswerForm {prompt} verb={fate ? 'So be it' : 'I’ll say it aloud'} answer={{ fate }}>
  <label class="field">
    {prompt.data.winner.name} won, and decides
    <input bind:value={fate} placeholder="Sent running, tied up, sworn to serve…" autocomplete="off" />
  </label>
</AnswerForm>
