<script lang="ts">
  import { byId, type Character, type Figure } from '@offcuff/rules';
  import Pips from '../../../features/dice/Pips.svelte';
  import { aimAt } from '../../../features/maps/targeting';
  import Tracker from '../../../features/turns/Tracker.svelte';
  import { useTable } from '../../../state/context';
  import { enemiesOf, startRoll, tokens, useCustom, vitals } from '../table';

  const table = useCustom();
  const anyGame = useTable();
  const { turns } = $derived(table.board);
  const acting = $derived(table.playable.find((one) => one.id === turns?.currentId && table.plays(one)));
  const enemies = $derived(acting ? enemiesOf(table, acting) : []);
</script>

{#if turns}<Tracker {turns} title="The fight" rule="turns">
    {#snippet row({ id, name }: Character | Figure)}
      {const sheet = $derived(table.character(id))}
      {const track = $derived(sheet && vitals(table, sheet))}
      {const aim = $derived(acting && byId(enemies, id) && tokens.aim(table, acting.id, id))}
      {#if track}
        <span class="row small">
          <span class="muted" aria-hidden="true">{track.what}</span>
          <Pips filled={track.taken ?? track.left} of={track.of} what={track.what} />
        </span>
      {/if}
      {#if acting && aim}
        <button class="primary" aria-label="{aim.verb} {name}" onclick={() => aimAt(anyGame, acting, id)}>
          {aim.verb}
        </button>
      {/if}
    {/snippet}
    {#snippet turn()}
      {#each table.options.rolls.slice(0, 4) as { id, label } (id)}
        <button class="chip" onclick={() => acting && startRoll(table, acting, id)}>{label}</button>
      {/each}
    {/snippet}
  </Tracker>{/if}
