<script lang="ts">
  import { attempt, counted, isSameName, listed, type FoeColumnsAt } from '@offcuff/rules';
  import { foeCount, foeFields, readFoes, type FoeChoices } from '@offcuff/rules/read-foes';
  import { untrack } from 'svelte';
  import { useTable } from '../../../state/context';
  import { Action } from '../../../ui/action.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import { autofocus } from '../../../ui/focus';
  import Form from '../../../ui/Form.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import StartAfresh from '../../../ui/StartAfresh.svelte';
  import { textOfFile } from '../../random-tables/text-file';

  interface Props {
    game: ReturnType<FoeColumnsAt>;
    secrecy: { hidden: boolean; numbersHidden: boolean };
    ondone: () => void;
    onback: () => void;
  }

  const { game, secrecy: usual, ondone, onback }: Props = $props();
  const table = useTable();
  const draft = new Draft<{ text: string; chosen: Partial<FoeChoices> }>('foe-rows', {
    text: '',
    chosen: {},
  });
  const action = new Action(() => draft.value);
  const opening = new Action(() => draft.value.text);
  const secrecy = $state(untrack(() => ({ ...usual })));
  /** `bestiary`, `table` or a scene's id. */
  let place = $state('bestiary');

  const fields = $derived(foeFields(game));
  const shown = $derived(fields.filter(({ example }) => example));
  const example = $derived(
    [shown.map(({ label }) => label), shown.map((field) => field.example)]
      .map((cells) => cells.join('; '))
      .join('\n'),
  );
  const { text, chosen } = $derived(draft.value);
  const read = $derived(text.trim() ? attempt(() => readFoes(text, game, chosen)) : undefined);
  const reading = $derived(read?.value);
  const to = $derived(place === 'bestiary' ? 'bestiary' : 'play');
  const count = $derived(reading ? foeCount(reading, to) : 0);
  const faulty = $derived(reading?.rows.filter(({ problem }) => problem) ?? []);
  const shelved = $derived(
    to === 'bestiary' ? table.characters.filter(({ status }) => status === 'shelved') : [],
  );

  async function open(file: File): Promise<void> {
    const opened = await opening.run(() => textOfFile(file));
    if (opened !== undefined) draft.value = { text: opened, chosen: {} };
  }

  /** The choices made for one text are dropped when another text replaces it. */
  function forgetChoices({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    if (currentTarget.selectionEnd - currentTarget.selectionStart === text.length) draft.value.chosen = {};
  }

  /** A field that only one column can hold is taken from the column that had it. */
  function match({ heading, columns }: FoeChoices, at: number, key: string | null): void {
    const repeats = fields.find((field) => field.key === key)?.repeats;
    draft.value.chosen = {
      heading,
      columns: columns.map((held) => (held === key && !repeats ? null : held)).with(at, key),
    };
  }

  async function add(): Promise<void> {
    if (!reading) return;
    const sceneId = place === 'bestiary' || place === 'table' ? null : place;
    const arrival = { to, sceneId, ...(to === 'play' && secrecy) } as const;
    const intent = {
      type: 'foe.import',
      text,
      ...reading.choices,
      skipProblems: faulty.length > 0,
      ...arrival,
    } as const;
    if (await action.run(() => draft.send(() => table.send(intent)))) (to === 'play' ? ondone : onback)();
  }
</script>

<StartAfresh {draft} />
<Form onsubmit={add}>
  <label class="field">
    Rows, with one foe on each line
    <textarea
      rows="5"
      wrap="off"
      placeholder={example}
      bind:value={draft.value.text}
      onbeforeinput={forgetChoices}
      {@attach autofocus}></textarea>
  </label>
  <div class="wrap">
    <FileButton accept=".csv,.tsv,.txt,.md,text/*" busy={opening.busy} onfile={open}>Open a file</FileButton>
    {#if read}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={
            () => reading?.choices.heading ?? chosen.heading ?? true,
            (heading) => (draft.value.chosen = { heading })
          }
        />
        First row is a heading
      </label>
    {/if}
  </div>
  <Problem text={opening.problem} />
  {#if reading}
    {const { choices } = $derived(reading)}
    <div class="matches" role="group" aria-label="What each column holds">
      {#each reading.labels as label, at (at)}
        <label class="field">
          <span class="name">{label || `Column ${at + 1}`}</span>
          <select bind:value={() => choices.columns[at] ?? null, (key) => match(choices, at, key)}>
            <option value={null}>Leave out</option>
            {#each fields as field (field.key)}<option value={field.key}>{field.label}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
    <p class="small" role="status">
      <strong>{counted(count, 'foe')}.</strong>
      {#if faulty.length > 0}<span class="mixed">
          {counted(faulty.length, 'row')} cannot be read, and will be left out.
        </span>{/if}
      {#if reading.skipped.length > 1}
        <span class="muted">
          Lines {listed(reading.skipped.slice(0, 20).map(String))} are titles, headings or totals.
        </span>
      {/if}
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <ul class="plain small rows" aria-label="Preview" tabindex="0">
      {#each [...faulty, ...reading.rows.filter(({ foe }) => foe)] as { line, foe, problem } (line)}
        <li>
          <span class="muted">Line {line}</span>
          {#if foe}
            <div>
              <strong>{foe.name}{to === 'play' && foe.count > 1 ? ` ×${foe.count}` : ''}</strong>
              {game.gist(foe.plan)}
              {#if shelved.some(({ name }) => isSameName(name, foe.name))}
                <p class="mixed">The bestiary has one of this name already, and will keep both.</p>
              {/if}
              {#if foe.notes}<p class="muted name">{foe.notes}</p>{/if}
              {#if foe.gmNotes}<p class="muted name">For the GM: {foe.gmNotes}</p>{/if}
            </div>
          {:else}<p class="mixed">{problem}</p>{/if}
        </li>
      {/each}
    </ul>
  {:else if read?.refusal}
    <Problem text={read.refusal.message} />
  {:else}
    <p class="small muted">
      Paste cells from a spreadsheet or a Markdown table, or open a CSV file. Columns can hold: {fields
        .map(({ label }) => label)
        .join(', ')}.
    </p>
  {/if}
  <div class="wrap options">
    <label class="field">
      Bring them into
      <select bind:value={place}>
        <option value="bestiary">The bestiary</option>
        <option value="table">Play, with the whole table</option>
        {#each table.all('scene') as { id, title } (id)}<option value={id}>The scene {title}</option>{/each}
      </select>
    </label>
    {#if to === 'play'}
      <label class="check"><input type="checkbox" bind:checked={secrecy.hidden} /> Hidden</label>
      <label class="check">
        <input type="checkbox" bind:checked={secrecy.numbersHidden} /> Numbers hidden
      </label>
    {/if}
  </div>
  <Problem text={action.problem} />
  <div class="row">
    <button class="primary grow" disabled={count === 0}>
      Add {count > 0 ? counted(count, 'foe') : 'foes'}
    </button>
    <button type="button" onclick={onback}>Back</button>
  </div>
</Form>

<style>
  .matches {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: var(--space-2);
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .rows {
    max-height: 15rem;
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  .options {
    align-items: end;
    column-gap: var(--space-4);
  }

  .field {
    min-width: 0;
  }
</style>
