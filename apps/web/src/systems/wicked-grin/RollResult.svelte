<script lang="ts">
  import { OUTCOMES, type GrinRoll } from '@offcuff/rules/wicked-grin/roll';
  import Die from '../../dice/Die.svelte';

  const { roll }: { roll: GrinRoll } = $props();
</script>

<div class="wrap tight">
  {#each roll.own.faces as face, index (index)}<Die
      {face}
      {index}
      look={face >= roll.hitsOn ? 'strong' : 'weak'}
    />{/each}
</div>
<p class="serif">{OUTCOMES[Math.min(3, roll.hits)]}</p>
