<script lang="ts">
  import { motionDetails } from '@offcuff/rules/grim/motions';
  import { useGrim } from '../table';

  const table = useGrim();
  const { ballot } = $derived(table.board);
  const details = $derived(
    ballot && motionDetails(ballot.motion, table.character(ballot.characterId)?.traits ?? []),
  );
</script>

{#if details}<p class="muted">{details}</p>{/if}
