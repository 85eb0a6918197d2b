<script lang="ts">
  import { hasActed, type Character } from '@offcuff/rules';
  import { composeRoll } from '../rolls/composition';
  import { opponentsOf, useTurns } from './fight';

  const { character }: { character: Character } = $props();
  const table = useTurns();
  const { id: characterId } = $derived(character);
  const [target] = $derived(opponentsOf(table, character));
  const acted = $derived(hasActed(table.board, characterId));
</script>

{#if !target}
  <p class="small muted">Nobody left in sight</p>
{:else if !acted}
  <button
    class="primary"
    onclick={() => composeRoll(table, character, table.game.tokens.aim(table, characterId, target.id).terms)}
  >
    Attack
  </button>
{/if}
<button class={{ primary: acted }} onclick={() => table.act({ type: 'turns.next', characterId })}>
  End turn
</button>
