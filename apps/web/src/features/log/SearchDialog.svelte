<script lang="ts">
  import { filterQuery } from '@offcuff/client';
  import type { EntryHeader } from '@offcuff/rules';
  import type { LogFilter } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { api } from '../../browser/server';
  import Entry from './Entry.svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import DownloadButton from '../../ui/DownloadButton.svelte';
  import Choices from '../../ui/Choices.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Problem from '../../ui/Problem.svelte';
  import SessionPicker from '../sessions/SessionPicker.svelte';

  const TYPING = 350;
  const PAGE = 30;

  const { q = '', onclose }: DialogProps & { q?: string } = $props();
  const table = useTable();
  const filter = $state<LogFilter>({ q: untrack(() => q) });
  /** Newest first. */
  let found = $state.raw<EntryHeader[]>([]);
  let older = $state<string | null>(null);
  let searching = $state(true);
  let problem = $state('');
  let asked = 0;

  async function search(before = ''): Promise<void> {
    const own = ++asked;
    searching = true;
    const { value: page, refusal } = await api.log(table.credentials, before, PAGE, filter);
    if (own !== asked) return;
    searching = false;
    problem = refusal?.message ?? '';
    if (!page) return;
    found = [...(before ? found : []), ...page.entries.toReversed()];
    older = page.before;
  }

  const query = $derived(filterQuery(filter));
  $effect(() => {
    const timer = setTimeout(() => void search(), query ? TYPING : 0);
    return () => {
      clearTimeout(timer);
      asked++;
      searching = true;
    };
  });
  $effect(() =>
    table.client.on(
      'rewritten',
      (entry) => (found = found.map((one) => (one.id === entry.id ? entry : one))),
    ),
  );

  /** The log goes back to the foes of other scenes too. */
  const cast = $derived(
    [...table.cast, ...table.all('character').filter((one) => !table.cast.includes(one))].filter(
      ({ status }) => status !== 'shelved',
    ),
  );
</script>

<Dialog title="Search the log" wide {onclose}>
  <input
    type="search"
    aria-label="Words to find"
    placeholder="Words to find"
    data-first
    bind:value={filter.q}
  />
  <div class="wrap">
    <Choices
      label="Kind"
      choices={[
        [undefined, 'All'],
        ['rolls', 'Rolls'],
        ['chat', 'Chat'],
      ]}
      bind:value={filter.kind}
    />
    <select aria-label="Character" bind:value={filter.characterId}>
      <option value={undefined}>Any character</option>
      {#each cast as { id, name } (id)}<option value={id}>
          {name}
        </option>{/each}
    </select>
    <SessionPicker bind:value={filter.session} orAll />
    <DownloadButton route="log.csv?{query}">CSV</DownloadButton>
  </div>
  <Problem text={problem} />
  <p class="small muted" role="status">
    {#if searching}Searching…{:else if found.length === 0}Nothing that you can read matches. Try fewer words
      or filters.{:else}
      {found.length}{older ? ' so far' : ' found'}, newest first.
    {/if}
  </p>
  <ol class="plain stack tight" aria-label="Results" aria-busy={searching}>
    {#each found as entry, index (entry.id)}
      <li>
        {#if entry.session !== found[index - 1]?.session}<h3 class="eyebrow">
            Game session {entry.session}
          </h3>{/if}
        <Entry {entry} />
      </li>
    {/each}
  </ol>
  {#if older}<button disabled={searching} onclick={() => search(older ?? '')}>Older</button>{/if}
</Dialog>

<style>
  select {
    width: auto;
    max-width: 12rem;
  }

  h3 {
    padding-block: var(--space-2);
  }
</style>
