<script lang="ts">
  import type { Plea } from '@offcuff/rules/wicked-grin/help';
  import { bestTrait, traitsInPlay } from '@offcuff/rules/wicked-grin/sheet';
  import type { SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import { combatantOf, traitChoices, useGrin } from '../table';

  const { prompt }: { prompt: SeenPrompt<Plea> } = $props();
  const table = useGrin();
  const helper = $derived(table.character(prompt.data.helper.characterId));
  const usable = $derived(helper ? traitChoices(traitsInPlay(helper, table.options)) : []);
  let traitId = $state(untrack(() => (helper && bestTrait(helper)?.id) ?? null));
</script>

<p class="muted">
  {combatantOf(table, helper?.id)
    ? 'They get +1 each round until you stop. It takes your turn, and your trait loses dice whenever theirs does.'
    : 'They get +1 on their next roll, and you share what comes of it.'}
</p>
<AnswerForm
  {prompt}
  verb="Help"
  answer={{ traitId }}
  other={{ verb: 'Not this time', answer: { traitId: null } }}
>
  <Choices label="With" titled choices={usable} bind:value={traitId} />
</AnswerForm>
