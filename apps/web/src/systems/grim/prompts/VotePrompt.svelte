<script lang="ts">
  import AnswerForm from '../../../prompts/AnswerForm.svelte';
  import { useGrim } from '../table';

  const { prompt }: { prompt: { id: string } } = $props();
  const table = useGrim();
  const motion = $derived(table.board.ballot?.motion);
</script>

{#if motion && 'trait' in motion && motion.trait.effects}<p class="muted">{motion.trait.effects}</p>{/if}
<AnswerForm {prompt} verb="Yes" answer={{ yes: true }} other={{ verb: 'No', answer: { yes: false } }} />
