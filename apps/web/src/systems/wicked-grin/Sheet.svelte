<script lang="ts">
  import type { GrinCharacter, WickedGrin } from '@offcuff/rules/wicked-grin/game';
  import { useTable } from '../../table/context';

  const { character }: { character: GrinCharacter } = $props();
  const table = useTable<WickedGrin>();
</script>

{#each character.traits as trait (trait.id)}
  <button
    disabled={!table.controls(character)}
    onclick={() => {
      table.desk.compose({ characterId: character.id, choice: { traitId: trait.id }, terms: {} });
    }}
  >
    {trait.name} ({trait.dice})
  </button>
{/each}
