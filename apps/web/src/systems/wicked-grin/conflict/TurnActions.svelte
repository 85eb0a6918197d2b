<script lang="ts">
  import type { GrinCharacter } from '@offcuff/rules/wicked-grin/game';
  import { composeRoll } from '../../../features/rolls/composition';
  import { likelyTerms, useGrin } from '../table';

  const { character }: { character: GrinCharacter } = $props();
  const table = useGrin();
</script>

<button class="primary" onclick={() => composeRoll(table, character, likelyTerms(table, character.id))}>
  Attack
</button>
