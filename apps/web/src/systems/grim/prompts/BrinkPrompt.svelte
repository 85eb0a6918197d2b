<script lang="ts">
  import type { Brink } from '@offcuff/rules/grim/harm';
  import type { SeenPrompt } from '@offcuff/table';
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import Push from '../roll/Push.svelte';

  const { prompt }: { prompt: SeenPrompt<Brink> } = $props();
</script>

<Push characterId={prompt.data.who.characterId} rollId={prompt.data.rollId} place="prompt" />
<AnswerForm {prompt} verb="Let it stand" answer={{}} />
