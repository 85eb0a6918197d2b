<script lang="ts">
  import type { Temptation } from '@offcuff/rules/grim/traits';
  import type { SeenPrompt } from '@offcuff/table';
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import { useGrim } from '../table';

  const { prompt }: { prompt: SeenPrompt<Temptation> } = $props();
  const table = useGrim();
  const { who, trait, urge } = $derived(prompt.data);
  let acknowledged = $state(false);
</script>

{#if urge}<p>What it urges: <em>{urge}</em></p>{/if}
<p class="small muted">
  Giving in {trait.kind === 'personal' ? 'gains 2d6 Resolve' : 'keeps the trait, and may advance it'}.
  Resisting may cost the trait{trait.kind === 'personal' ? ', or a Resolve check' : ''}.
</p>
<AnswerForm
  {prompt}
  verb="Give in"
  answer={{ choice: 'give in', acknowledged }}
  other={{ verb: 'Resist', answer: { choice: 'resist' } }}
>
  <label class="check">
    <input type="checkbox" bind:checked={acknowledged} /> I know that the party may throw {who.name} out for this
  </label>
</AnswerForm>
{#if trait.unintentional}
  <button
    class="quiet"
    onclick={() => table.act({ type: 'prompt.answer', promptId: prompt.id, answer: { choice: 'withhold' } })}
  >
    Not this time: it needs my permission
  </button>
{/if}
