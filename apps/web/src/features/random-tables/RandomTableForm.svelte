<script lang="ts">
  import { attempt, linkFaults, nameFaults } from '@offcuff/rules';
  import { outlineOf, tableOf, type Choices } from '@offcuff/rules/read-table';
  import type { RandomTableRecord } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { useTable } from '../../state/context';
  import { Action } from '../../ui/action.svelte';
  import { autofocus } from '../../ui/focus';
  import FileButton from '../../ui/FileButton.svelte';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';
  import StartAfresh from '../../ui/StartAfresh.svelte';
  import { randomTableDraft } from './draft';
  import Preview from './Preview.svelte';
  import ReadingChoices from './ReadingChoices.svelte';
  import { textOfFile } from './text-file';

  interface Props {
    old: RandomTableRecord | undefined;
    ondone: () => void;
  }

  const EXAMPLE = '2d6\n2-5 [[1d4]] wolves\n6-8 A pedlar, lost\n9+ Rain';
  const { old, ondone }: Props = $props();
  const table = useTable();
  const draft = untrack(() => randomTableDraft(old));
  const action = new Action(() => draft.value);
  const opening = new Action(() => draft.value.text);
  const { text, chosen, fileName } = $derived(draft.value);
  const outline = $derived(text.trim() ? attempt(() => outlineOf(text, chosen)) : undefined);
  const reading = $derived.by(() => {
    if (!outline) return undefined;
    const { value, refusal } = outline;
    return refusal ? { value: undefined, refusal } : attempt(() => tableOf(value));
  });
  const suggested = $derived(reading?.value?.title ?? (fileName || (reading?.value?.subject ?? '')));
  const name = $derived(draft.value.name.trim() || suggested);
  const others = $derived(table.all('random-table').filter(({ id }) => id !== old?.id));

  async function open(file: File): Promise<void> {
    const opened = await opening.run(() => textOfFile(file));
    if (opened === undefined) return;
    draft.value = { ...draft.value, text: opened, fileName: file.name.replace(/\.\w+$/, ''), chosen: {} };
  }

  /** The choices made for one text are dropped when another text replaces it. */
  function forgetChoices({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    if (currentTarget.selectionEnd - currentTarget.selectionStart === text.length) draft.value.chosen = {};
  }

  async function save(): Promise<void> {
    if (!reading?.value) return;
    const { dice, rows, columns } = reading.value;
    const fields = { randomTableId: old?.id, name, dice, rows, columns, apart: columns && draft.value.apart };
    const send = (): ReturnType<typeof table.send> => table.send({ type: 'randomTable.save', ...fields });
    if (await action.run(() => draft.send(send))) ondone();
  }

  function cancel(): void {
    draft.discard();
    ondone();
  }
</script>

<StartAfresh {draft} />
<Form onsubmit={save}>
  <label class="field">Name <input bind:value={draft.value.name} placeholder={suggested} /></label>
  {#each name ? nameFaults(name, old, others) : [] as fault (fault)}
    <p class="small mixed" role="alert">{fault}</p>
  {/each}
  <div class="columns">
    <div class="stack">
      <label class="field">
        Rows, one on each line
        <textarea
          rows="9"
          placeholder={EXAMPLE}
          bind:value={draft.value.text}
          onbeforeinput={forgetChoices}
          {@attach autofocus}></textarea>
      </label>
      <FileButton accept=".csv,.tsv,.txt,.md,.json,text/*" busy={opening.busy} onfile={open}>
        Open a file
      </FileButton>
      <Problem text={opening.problem} />
    </div>
    <section class="stack tight" aria-label="Preview">
      {#if outline?.value}
        <ReadingChoices
          outline={outline.value}
          onchoose={(choices: Partial<Choices>) => (draft.value.chosen = choices)}
          {chosen}
        />
      {/if}
      {#if reading?.value}
        {#if reading.value.columns}
          <label class="check">
            <input type="checkbox" bind:checked={draft.value.apart} /> Roll each column apart
          </label>
        {/if}
        <Preview reading={reading.value} links={linkFaults({ ...reading.value, name }, others)} />
      {:else if reading}
        <Problem text={reading.refusal.message} />
      {:else}
        <p class="small muted">
          Paste a list, cells from a spreadsheet, a Markdown table or a table from Foundry. Ranges such as 3-5
          are optional. To choose the dice, put them on the first line. A row can roll [[2d6]], or on
          [[Another table]].
        </p>
      {/if}
    </section>
  </div>
  <Problem text={action.problem} />
  <div class="row">
    <button class="primary grow" disabled={!reading?.value}>Save</button>
    <button type="button" onclick={cancel}>Cancel</button>
  </div>
</Form>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
