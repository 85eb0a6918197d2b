<script lang="ts">
  import type { Character } from '@offcuff/rules';
  import { useTable } from '../table/context';

  const { character }: { character: Character } = $props();
  const table = useTable();
</script>

<section class="card stack tight" aria-label={character.name}>
  <h3>{character.name}</h3>
  <div class="stack tight" data-sheet><table.game.Sheet {character} /></div>
</section>
