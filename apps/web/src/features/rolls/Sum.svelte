<script lang="ts">
  import { modifierTotal, signed, totalOf, type SummedSide } from '@offcuff/rules';
  import Die from '../dice/Die.svelte';
  import Modifiers from './Modifiers.svelte';

  const { side, against = false }: { side: SummedSide; against?: boolean } = $props();
  const { faces, sides, dropped, modifiers } = $derived(side);
  const bonus = $derived(modifierTotal(modifiers));
</script>

<div class="stack tight">
  {#if against}<p class="small"><span class="muted">against</span> <strong>{side.who.name}</strong></p>{/if}
  {#if side.concealed}
    <p class="small muted">Rolled in secret</p>
  {:else}
    <div class="wrap tight">
      {#each faces as face, index (index)}<Die
          {face}
          {index}
          sides={sides?.[index] ?? sides?.at(-1)}
          look={index === dropped ? 'dropped' : against ? 'plain' : 'strong'}
        />{/each}
      <span>{bonus === 0 ? '' : signed(bonus)} =</span>
      <strong class="serif">{totalOf(side)}</strong>
    </div>
    <Modifiers {modifiers} />
  {/if}
</div>

<style>
  .wrap span {
    padding-inline: 0.2em;
    font-weight: 600;
  }

  .serif {
    font-size: 1.6em;
  }
</style>
