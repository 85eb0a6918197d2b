<script lang="ts">
  import type { Gossip } from '@offcuff/rules/wicked-grin/temperament';
  import { temperamentOf } from '@offcuff/rules/wicked-grin/temperament-scale';
  import type { SeenPrompt } from '@offcuff/table';
  import AnswerForm from '../../../prompts/AnswerForm.svelte';

  const { prompt }: { prompt: SeenPrompt<Gossip> } = $props();
  let text = $state('');
</script>

<ul class="plain">
  {#each prompt.data.moods as { name, total }, index (index)}
    {const temperament = $derived(temperamentOf(total))}
    <li>
      <strong>{name}</strong> is {temperament.name.toLowerCase()}.
      <span class="muted">{temperament.behaviour}.</span>
    </li>
  {/each}
</ul>
<AnswerForm {prompt} verb="Keep the rumour" answer={{ text }}>
  <textarea bind:value={text} rows="2" aria-label="The rumour" placeholder="They say that…"></textarea>
</AnswerForm>
