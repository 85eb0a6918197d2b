<script lang="ts">
  import { counted } from '@offcuff/rules';
  import AnswerForm from '../../../prompts/AnswerForm.svelte';
  import { useGrim } from '../table';

  const { prompt }: { prompt: { id: string } } = $props();
  const table = useGrim();
  const { denials } = $derived(table.options);
</script>

<p class="muted">
  Only you and the GM know of it. {denials > 0
    ? `After ${counted(denials, 'denial')} in a row, the visions stop for good.`
    : ''}
</p>
<AnswerForm
  {prompt}
  verb="Let it in"
  answer={{ denied: false }}
  other={{ verb: 'Deny it', answer: { denied: true } }}
/>
