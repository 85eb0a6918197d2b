<script lang="ts">
  import type { GrinCharacter } from '@offcuff/rules/wicked-grin/game';
  import { composeRoll } from '../../../features/rolls/composition';
  import { likelyTerms, useGrin } from '../table';

  const { character }: { character: GrinCharacter } = $props();
  const table = useGrin();
  const terms = $derived(likelyTerms(table, character.id));
</script>

{#if terms.kind === 'conflict'}
  <button class="primary" onclick={() => composeRoll(table, character, terms)}>Attack</button>
{:else}
  <p class="small muted">No opponent left in sight</p>
{/if}
