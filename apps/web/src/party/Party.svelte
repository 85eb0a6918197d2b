<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { useTable } from '../table/context';
  import CharacterCard from './CharacterCard.svelte';

  const table = useTable();
  const mine = $derived(table.characters.filter(({ ownerId }) => ownerId === table.you.seatId));
  const others = $derived(table.characters.filter((character) => !mine.includes(character)));

  function build(): void {
    void table.desk.open(import('./BuilderDialog.svelte'), {});
  }
</script>

<div class="stack">
  <h2 class="eyebrow">Party</h2>
  {#each [...mine, ...others] as character (character.id)}<CharacterCard {character} />{/each}
  <button class={{ primary: mine.length === 0 && !table.isGm }} onclick={build}>
    <Plus size={18} /> Make a character
  </button>
</div>

<style>
  div {
    padding: var(--space-3);
  }
</style>
