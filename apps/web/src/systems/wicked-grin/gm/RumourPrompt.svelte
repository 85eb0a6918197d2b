<script lang="ts">
  import type { Gossip } from '@offcuff/rules/wicked-grin/rumours';
  import { temperamentOf } from '@offcuff/rules/wicked-grin/temperament';
  import type { SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import { Draft } from '../../../ui/draft.svelte';

  const { prompt }: { prompt: SeenPrompt<Gossip> } = $props();
  const draft = untrack(() => new Draft(`prompt:${prompt.id}`, { text: '' }));
  const { text } = $derived(draft.value);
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
<AnswerForm {draft} {prompt} verb="Keep the rumour" answer={{ text }}>
  <textarea bind:value={draft.value.text} rows="2" aria-label="The rumour" placeholder="They say that…"
  ></textarea>
</AnswerForm>
