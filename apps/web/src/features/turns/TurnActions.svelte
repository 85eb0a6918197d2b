<script lang="ts">
  import { hasActed, type Character } from '@offcuff/rules';
  import { composeRoll } from '../rolls/composition';
  import { nextUp, opponentsOf, useTurns } from './fight';
  import SameAttack from './SameAttack.svelte';

  const { character }: { character: Character } = $props();
  const table = useTurns();
  const { id: characterId } = $derived(character);
  const [target] = $derived(opponentsOf(table, character));
  const aim = $derived(target && table.game.tokens.aim(table, characterId, target.id));
  const acted = $derived(hasActed(table.board, characterId));
  const next = $derived(table.isGm && table.game.isTurnSpent && table.character(nextUp(table)));
  /** It is one button for this foe and the next, so that it keeps the focus from one to the other. */
  const following = $derived(acted ? next : character);
</script>

{#if !target}
  <p class="small muted">No opponent left in sight</p>
{:else if aim && !acted}
  <button class="primary" onclick={() => composeRoll(table, character, aim.terms)}>
    {aim.verb}
  </button>
{/if}
<button class={{ primary: acted }} onclick={() => table.act({ type: 'turns.next', characterId })}>
  End turn
</button>
{#if following}<SameAttack character={following} afterId={acted ? characterId : undefined} />{/if}
