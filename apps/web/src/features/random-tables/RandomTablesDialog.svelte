<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { counted } from '@offcuff/rules';
  import type { RandomTableRecord, TableEntry, TableIntent } from '@offcuff/table';
  import Privacy from '../log/Privacy.svelte';
  import { useTable } from '../../state/context';
  import Opened from '../../state/Opened.svelte';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import { Action } from '../../ui/action.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Problem from '../../ui/Problem.svelte';
  import RandomResult from './RandomResult.svelte';
  import RandomTableForm from './RandomTableForm.svelte';
  import Unsaved from './Unsaved.svelte';

  /** `firstId` is the one that a link or a search led to. */
  const { firstId, onclose }: DialogProps & { firstId?: string } = $props();
  const table = useTable();
  const action = new Action();
  const saved = $derived(
    table
      .all('random-table')
      .sort((left, right) => left.name.localeCompare(right.name, 'en', { numeric: true }))
      .sort((left, right) => Number(right.id === firstId) - Number(left.id === firstId)),
  );
  let editing = $state.raw<{ old?: RandomTableRecord }>();
  /** The dialog covers the log, so what was last done here is shown here too. */
  let last = $state.raw<{ seq: number; randomTableId: string }>();
  const outcome = $derived(table.entries.findLast(({ seq }) => seq === last?.seq) as TableEntry | undefined);

  async function send(intent: TableIntent & { randomTableId: string }): Promise<void> {
    const sent = await action.run(() => table.send(intent));
    if (sent) last = { seq: sent.seq, randomTableId: intent.randomTableId };
  }
</script>

<Dialog title="Random tables" wide={editing !== undefined} {onclose}>
  <Opened id="random-table">
    {#if editing}
      <RandomTableForm old={editing.old} ondone={() => (editing = undefined)} />
    {:else}
      <ul class="plain stack">
        {#each saved as old (old.id)}
          {const randomTableId = $derived(old.id)}
          <li class="card stack" aria-label={old.name}>
            <div class="wrap tight">
              <p class="name">
                <strong>{old.name}</strong><br />
                <span class="small muted">
                  {old.dice} · {counted(old.rows.length, 'row')}{old.apart ? ' · columns apart' : ''}
                </span>
              </p>
              <div class="row tight">
                <button onclick={() => send({ type: 'randomTable.roll', randomTableId })}>Roll</button>
                <button onclick={() => send({ type: 'randomTable.roll', randomTableId, visibility: 'gm' })}>
                  <EyeOff size={16} /> In secret
                </button>
                <button class="quiet" aria-label="Edit" title="Edit" onclick={() => (editing = { old })}>
                  <Pencil size={16} />
                </button>
                <button
                  class="quiet"
                  aria-label="Delete"
                  title="Delete"
                  onclick={() => send({ type: 'randomTable.delete', randomTableId })}
                >
                  <Trash size={16} />
                </button>
              </div>
            </div>
            <Unsaved {old} onresume={() => (editing = { old })} />
            {#if outcome?.kind === 'random-table' && last?.randomTableId === old.id}
              {#key outcome.id}
                <p class="unseen" role="alert">{outcome.text}</p>
                {#if outcome.privacy}<div class="wrap tight"><Privacy entry={outcome} /></div>{/if}
                <div class="stack tight" aria-hidden="true"><RandomResult entry={outcome} /></div>
              {/key}
            {/if}
          </li>
        {:else}
          <li class="muted">
            Paste a list of names, rumours or encounters, and roll on it when you need one. Players see only
            the row that comes up.
          </li>
        {/each}
      </ul>
      {#if outcome?.kind === 'note' && !outcome.struck}
        <div class="row" role="status">
          <p class="grow small muted">{outcome.text}</p>
          <button onclick={() => action.run(() => table.send({ type: 'entry.undo', entryId: outcome.id }))}>
            Undo
          </button>
        </div>
      {/if}
      <Problem text={action.problem} />
      <Unsaved onresume={() => (editing = {})} />
      <button class="primary" onclick={() => (editing = {})}>Add a random table</button>
    {/if}
  </Opened>
</Dialog>

<style>
  .name {
    flex: 1 1 10rem;
  }
</style>
