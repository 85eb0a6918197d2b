<script lang="ts">
  import { counted } from '@offcuff/rules';
  import type { Vision } from '@offcuff/rules/grim/visions';
  import type { SeenPrompt } from '@offcuff/table';
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import { useGrim } from '../table';

  const { prompt }: { prompt: SeenPrompt<Vision> } = $props();
  const table = useGrim();
  const gift = $derived(
    table
      .character(prompt.data.who.characterId)
      ?.traits.find(({ prophet, state }) => prophet && state === 'active'),
  );
  const left = $derived(table.options.denials - (gift?.denials ?? 0));
</script>

<p class="muted">
  Only you and the GM know of it. {#if table.options.denials > 0}{left > 1
      ? `After ${counted(left, 'more denial')} in a row,`
      : 'Deny this one, and'} the visions stop for good.{/if}
</p>
<AnswerForm
  {prompt}
  verb="Let it in"
  answer={{ denied: false }}
  other={{ verb: 'Deny it', answer: { denied: true } }}
/>
