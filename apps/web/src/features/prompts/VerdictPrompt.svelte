<script lang="ts">
  import type { Verdict } from '@offcuff/rules';
  import type { SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { Draft } from '../../ui/draft.svelte';
  import AnswerForm from './AnswerForm.svelte';

  const { prompt }: { prompt: SeenPrompt<Verdict> } = $props();
  const draft = untrack(() => new Draft(`prompt:${prompt.id}`, { fate: '' }));
  const { fate } = $derived(draft.value);
</script>

<AnswerForm {draft} {prompt} verb={fate ? 'So be it' : 'I’ll say it aloud'} answer={{ fate }}>
  <label class="field">
    {prompt.data.winner.name} won, and decides
    <input
      bind:value={draft.value.fate}
      placeholder="Sent running, tied up, sworn to serve…"
      autocomplete="off"
    />
  </label>
</AnswerForm>
