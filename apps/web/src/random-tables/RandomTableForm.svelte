<script lang="ts">
  import { attempt } from '@offcuff/rules';
  import type { RandomTableRecord } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { useTable } from '../table/context';
  import { Action } from '../ui/action.svelte';
  import { autofocus } from '../ui/autofocus';
  import FileButton from '../ui/FileButton.svelte';
  import Form from '../ui/Form.svelte';
  import Problem from '../ui/Problem.svelte';
  import Preview from './Preview.svelte';
  import { MOST_BYTES, decodeFile } from './reading/decode';
  import { readRandomTable } from './reading/read';
  import { writeRandomTable } from './reading/write';

  interface Props {
    old: RandomTableRecord | undefined;
    ondone: () => void;
  }

  const EXAMPLE = '2d6\n2-5 Wolves\n6-8 A pedlar, lost\n9+ Rain';
  const { old, ondone }: Props = $props();
  const table = useTable();
  const action = new Action();
  let name = $state(untrack(() => old?.name ?? ''));
  let text = $state(untrack(() => (old ? writeRandomTable(old) : '')));
  let fileName = $state('');
  let fileProblem = $state('');
  const reading = $derived(text.trim() ? attempt(() => readRandomTable(text)) : undefined);
  const suggested = $derived(reading?.value?.title ?? fileName);

  async function open(file: File): Promise<void> {
    const bytes = await file
      .slice(0, MOST_BYTES + 1)
      .arrayBuffer()
      .catch(() => undefined);
    const decoded = bytes && attempt(() => decodeFile(new Uint8Array(bytes)));
    fileProblem = decoded
      ? (decoded.refusal?.message ?? '')
      : 'That file could not be opened. Pick it again.';
    if (decoded?.value === undefined) return;
    text = decoded.value;
    fileName = file.name.replace(/\.\w+$/, '');
  }

  async function save(): Promise<void> {
    if (!reading?.value) return;
    const { dice, rows } = reading.value;
    const fields = { randomTableId: old?.id, name: name.trim() || suggested, dice, rows };
    if (await action.run(() => table.send({ type: 'randomTable.save', ...fields }))) ondone();
  }
</script>

<Form onsubmit={save}>
  <label class="field">Name <input bind:value={name} placeholder={suggested} /></label>
  <div class="columns">
    <div class="stack">
      <label class="field">
        Rows, one on each line
        <textarea rows="9" placeholder={EXAMPLE} bind:value={text} {@attach autofocus}></textarea>
      </label>
      <FileButton accept=".csv,.tsv,.txt,.md,text/*" onfile={open}>Open a CSV or text file</FileButton>
      <Problem text={fileProblem} />
    </div>
    <section class="stack tight" aria-label="Preview">
      {#if reading?.value}
        <Preview reading={reading.value} />
      {:else if reading}
        <Problem text={reading.refusal.message} />
      {:else}
        <p class="small muted">
          Paste a list, cells from a spreadsheet or a Markdown table. Ranges such as 3-5 are optional. To
          choose the dice, put them on the first line.
        </p>
      {/if}
    </section>
  </div>
  <Problem text={action.problem} />
  <div class="row">
    <button class="primary grow" disabled={!reading?.value}>Save</button>
    <button type="button" onclick={ondone}>Cancel</button>
  </div>
</Form>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
