<script lang="ts">
  import { counted } from '@offcuff/rules';
  import { outcomeOf, type GrinRoll, type GrinSide } from '@offcuff/rules/wicked-grin/outcome';
  import Die from '../../../features/dice/Die.svelte';
  import Modifiers from '../../../features/rolls/Modifiers.svelte';
  import OutcomeLine from '../../../features/rolls/OutcomeLine.svelte';

  const { roll }: { roll: GrinRoll } = $props();
</script>

{#snippet hand({ faces, modifiers, tally }: GrinSide)}
  {#if tally}
    <div class="stack tight">
      <div class="wrap tight">
        {#each faces as face, index (index)}
          <Die
            {face}
            {index}
            look={index >= tally.pool ? 'dropped' : face >= tally.hitsOn ? 'strong' : 'weak'}
          />
        {/each}
        <strong class="hits">{counted(tally.hits, 'hit')}</strong>
      </div>
      <Modifiers {modifiers} />
    </div>
  {:else}
    <p class="small muted">Rolled in secret</p>
  {/if}
{/snippet}

{@render hand(roll.own)}
{#if roll.opposing}
  <div class="against stack tight">
    <p class="small"><span class="muted">against</span> <strong>{roll.opposing.who.name}</strong></p>
    {@render hand(roll.opposing)}
  </div>
{/if}
<OutcomeLine {...outcomeOf(roll)} />

<style>
  .hits {
    margin-left: var(--space-1);
  }

  .against {
    --accent: var(--muted);
  }
</style>
