<script lang="ts">
  import { modifierTotal, signed, type SummedSide } from '@offcuff/rules';
  import type { TableEntry } from '@offcuff/table';
  import Die from '../dice/Die.svelte';
  import Working from '../dice/Working.svelte';
  import Privacy from '../log/Privacy.svelte';
  import RollLine from '../log/RollLine.svelte';
  import Undo from '../log/Undo.svelte';
  import { useTable } from '../../state/context';
  import Menu from '../../ui/Menu.svelte';

  const { entry, outcome }: { entry: Extract<TableEntry, { kind: 'roll' }>; outcome: string } = $props();
  const table = useTable();
  const { who, faces, dropped, modifiers }: SummedSide = $derived(entry.roll.own);
  const working = $derived(table.game.tally?.(entry.roll.own, entry.roll).working);
  const bonus = $derived(modifierTotal(modifiers));
</script>

<RollLine {entry}>
  <div class="wrap tight grow" aria-hidden="true">
    <strong class="serif">{who.name}</strong>
    {#if working}<Working {working} />{:else}
      {#each faces as face, index (index)}<Die
          {face}
          {index}
          look={index === dropped ? 'dropped' : 'plain'}
        />{/each}
      {#if bonus !== 0}<span>{signed(bonus)}</span>{/if}
    {/if}
    <span class="muted">{outcome}</span>
    <Privacy {entry} />
    {#if entry.typed}<span class="tag">Real dice, typed in</span>{/if}
    {#if entry.corrected}<span class="tag">Corrected</span>{/if}
  </div>
  <Undo {entry} />
  {#if table.isGm && !entry.struck && (entry.privacy ?? !table.isImported(entry))}
    <Menu
      label="Change {who.name}’s roll"
      items={[
        !table.isImported(entry) && {
          label: 'Correct',
          run: () => table.ui.open(import('./CorrectDialog.svelte'), { entry }),
        },
        entry.privacy !== undefined && {
          label: 'Reveal',
          run: () => table.act({ type: 'entry.reveal', entryId: entry.id }),
        },
      ]}
    />
  {/if}
</RollLine>

<style>
  strong {
    color: var(--seat);
  }
</style>
