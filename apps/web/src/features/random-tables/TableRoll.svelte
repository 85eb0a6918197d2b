<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { attempt, rowFor } from '@offcuff/rules';
  import { readPageTable } from '@offcuff/rules/read-table';
  import type { TableEntry } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import { Action } from '../../ui/action.svelte';
  import Problem from '../../ui/Problem.svelte';
  import RandomResult from './RandomResult.svelte';

  interface Props {
    /** The table's Markdown. */
    text: string;
    /** The title of its page. */
    title: string;
    /** It is rolled in secret, unless the roller asks otherwise. */
    isSecret: boolean;
    /** Told which rows came up, counted from 0. */
    onrolled: (rows: number[]) => void;
  }

  /** The line of a Markdown table that has its first row. */
  const FIRST_ROW = 3;
  const { text, title, isSecret, onrolled }: Props = $props();
  const table = useTable();
  const action = new Action(() => text);
  const reading = $derived(table.seated ? attempt(() => readPageTable(text)).value : undefined);
  let apart = $state(false);
  let last = $state.raw<{ seq: number; text: string }>();
  const entry = $derived.by(() => {
    const found =
      last?.text === text &&
      (table.entries.findLast(({ seq }) => seq === last?.seq) as TableEntry | undefined);
    return found && found.kind === 'random-table' ? found : undefined;
  });

  $effect(() => {
    const { rows = [], lines = [] } = reading ?? {};
    const came = (entry ? (entry.columns ?? [entry]) : []).map(({ total }) => rowFor(rows, total));
    onrolled(rows.flatMap((row, at) => (came.includes(row) ? (lines[at] ?? 0) - FIRST_ROW : [])));
  });

  async function roll(visibility: 'public' | 'gm'): Promise<void> {
    // An open roll names no page that some at the table cannot read.
    const isShared = table.all('page').some((page) => page.title === title && page.readers === 'table');
    const name = visibility === 'gm' || isShared ? title : reading?.subject;
    const intent = {
      type: 'randomTable.rollText',
      text,
      name,
      apart: apart && !!reading?.columns,
      visibility,
    } as const;
    const sent = await action.run(() => table.send(intent));
    if (sent) last = { seq: sent.seq, text: intent.text };
  }
</script>

{#if reading}
  <div class="stack tight roller">
    <div class="wrap tight">
      <button onclick={() => roll(isSecret ? 'gm' : 'public')}>
        {#if isSecret}<EyeOff size={16} /> Roll in secret{:else}<Dices size={16} /> Roll on this table{/if}
      </button>
      <button class="quiet" onclick={() => roll(isSecret ? 'public' : 'gm')}>
        {isSecret ? 'Openly' : 'In secret'}
      </button>
      {#if reading.columns}
        <label class="check"><input type="checkbox" bind:checked={apart} /> Each column apart</label>
      {/if}
    </div>
    <Problem text={action.problem} />
    {#if entry}
      {#key entry.id}
        <p class="unseen" role="alert">{entry.text}</p>
        <div class="card stack tight"><RandomResult {entry} /></div>
      {/key}
    {/if}
  </div>
{/if}

<style>
  .roller {
    margin-bottom: var(--space-2);
  }
</style>
