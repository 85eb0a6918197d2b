<script lang="ts">
  import { byId } from '@offcuff/rules';
  import { bonusOf, lossOrder, standingTraits } from '@offcuff/rules/quick-and-dirty/sheet';
  import type { Hit } from '@offcuff/rules/quick-and-dirty/wounds';
  import type { SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import { traitChoices, useQuick } from '../table';

  const { prompt }: { prompt: SeenPrompt<Hit> } = $props();
  const table = useQuick();
  const target = $derived(table.character(prompt.data.target.characterId));
  let traitId = $state(untrack(() => (target && lossOrder(target)[0]?.id) ?? ''));
  const trait = $derived(byId(target?.traits ?? [], traitId));
  const survives = $derived(table.options.wounds === 'plus' && trait !== undefined && bonusOf(trait) > 1);
</script>

<AnswerForm {prompt} verb={survives ? 'Lose one plus' : 'Lose it'} answer={{ traitId }}>
  <Choices label="Trait" choices={traitChoices(target ? standingTraits(target) : [])} bind:value={traitId} />
  <p class="small muted">To stop being asked, set standing orders in your sheet.</p>
</AnswerForm>
