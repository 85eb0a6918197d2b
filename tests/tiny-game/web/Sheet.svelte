<script lang="ts">
  import { useTable } from '../../../apps/web/src/state/context';
  import Summary from './Summary.svelte';

  const { character } = $props();
  const { ui } = useTable();
</script>

<Summary {character} />
<button
  onclick={() => ui.compose({ characterId: character.id, choice: { bold: false }, terms: { dark: 3 } })}
>
  Step into the dark
</button>
