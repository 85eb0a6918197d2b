<script lang="ts">
  import type { Character } from '@offcuff/rules';
  import { useTurns } from './fight';

  const { character }: { character: Character } = $props();
  const table = useTurns();
</script>

{#if table.board.turns?.currentId === character.id}
  <p class="row">
    <strong class="grow">{table.owns(character) ? 'Your turn' : 'Its turn'}</strong>
    <button class="quiet" onclick={() => table.act({ type: 'turns.next', characterId: character.id })}>
      End turn
    </button>
  </p>
{/if}

<style>
  :global([data-paper]) p {
    display: none;
  }

  strong {
    color: var(--accent);
  }
</style>
