<script lang="ts">
  import { best } from '@offcuff/rules';
  import type { Loss } from '@offcuff/rules/wicked-grin/harm';
  import type { SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import { useGrin } from '../table';

  const { prompt }: { prompt: SeenPrompt<Loss> } = $props();
  const table = useGrin();
  const traits = $derived(
    table.character(prompt.data.who.characterId)?.traits.filter(({ dice }) => dice > 0) ?? [],
  );
  let traitId = $state(untrack(() => best(traits, ({ dice }) => dice)?.id));
</script>

<AnswerForm {prompt} verb="Take the loss" answer={traitId ? { traitId } : undefined}>
  <Choices
    label="Trait"
    choices={traits.map(
      ({ id, name, dice }) =>
        [id, `${name} ${dice} → ${dice > prompt.data.dice ? dice - prompt.data.dice : '0: beaten'}`] as const,
    )}
    bind:value={traitId}
  />
</AnswerForm>
