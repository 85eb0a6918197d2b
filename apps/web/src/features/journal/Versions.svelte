<script lang="ts">
  import { api } from '../../browser/server';
  import { useTable } from '../../state/context';
  import { autofocus } from '../../ui/focus';
  import Problem from '../../ui/Problem.svelte';
  import type { PageCopy } from './page-copy.svelte';
  import { asWhom, mayWrite, type SeenPage } from './pages';
  import PageText from './reading/PageText.svelte';

  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const { page, copy, onclose }: { page: SeenPage; copy: PageCopy; onclose: () => void } = $props();
  const table = useTable();
  const { credentials } = table;
  const listing = $derived(api.pageVersions(credentials, copy.pageId, asWhom(table)));
  let chosen = $state(1);

  function bringBack(text: string): void {
    void copy.bringBack(text);
    onclose();
  }
</script>

<div class="versions stack">
  {#await listing}
    <p class="muted" role="status">Loading…</p>
  {:then { value, refusal }}
    {const versions = $derived(value?.versions ?? [])}
    {const edition = $derived(versions[chosen]?.edition)}
    <div class="row">
      {#if edition === undefined}
        <p class="grow muted">{refusal?.message ?? 'This page has no earlier versions.'}</p>
      {:else}
        <select class="grow" aria-label="Version" bind:value={chosen} {@attach autofocus}>
          {#each versions as { at, author }, index (index)}
            <option value={index}>{index === 0 ? 'Newest' : WHEN.format(at)}, by {author}</option>
          {/each}
        </select>
      {/if}
      <button onclick={onclose}>Back to the page</button>
    </div>
    {#if edition !== undefined}
      {#await api.page(credentials, copy.pageId, edition, asWhom(table)) then { value: version, refusal: failure }}
        <Problem text={failure?.message ?? ''} />
        {#if version}
          {#if chosen > 0 && mayWrite(table, page)}
            <button class="primary" onclick={() => bringBack(version.text)}>Bring this version back</button>
          {/if}
          {#if version.text === ''}<p class="muted">The page was empty.</p>{/if}
          <PageText {page} text={version.text} />
        {/if}
      {/await}
    {/if}
  {/await}
</div>

<style>
  .versions {
    position: relative;
    flex: 1 1 0;
    padding: var(--space-4);
    overflow-y: auto;
  }
</style>
