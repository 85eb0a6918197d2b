<script lang="ts">
  import { RECAP_CUT, recapSummary, type Recap } from '@offcuff/table';
  import { api } from '../../browser/server';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import { Action } from '../../ui/action.svelte';
  import DownloadButton from '../../ui/DownloadButton.svelte';
  import Markdown from '../../ui/Markdown.svelte';
  import PrintablePage from '../../ui/PrintablePage.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { openPage } from '../journal/open';
  import SessionPicker from './SessionPicker.svelte';

  const { onclose }: DialogProps = $props();
  const table = useTable();
  let session = $state(table.record.session);
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'short' });
  const asked = $derived(api.recap(table.credentials, session));
  const isOver = $derived(session < table.record.session || !table.record.sessionOpen);
  const action = new Action(() => session);

  function open(pageId: string): void {
    openPage(table, pageId);
    onclose();
  }

  async function makePage(): Promise<void> {
    const number = session;
    if (!(await action.run(() => table.send({ type: 'recap.write', number })))) return;
    const made = await action.run(() => api.recap(table.credentials, number));
    if (made?.pageId) open(made.pageId);
  }
</script>

{#snippet story(recap: Recap)}
  <header class="stack tight">
    <h3>{recap.tableName}: game session {recap.session}</h3>
    {#if recap.span}<p class="muted">
        {when.formatRange(recap.span.from, Math.max(recap.span.from, recap.span.to))}
      </p>{/if}
    <p>{recapSummary(recap)}</p>
  </header>
  {#each recap.chapters as { title, lines }, index (index)}
    <section class="stack tight">
      {#if title !== null}<h4 class="serif">{title}</h4>{/if}
      {#each lines as { id, kind, text, secret } (id)}
        <div class={['wrap', kind]}>
          {#if kind === 'said'}<Markdown {text} />{:else}<p>{text}</p>{/if}
          {#if secret}<span class="tag">In secret</span>{/if}
        </div>
      {/each}
    </section>
  {/each}
  {#if recap.cut}<p class="mixed">{RECAP_CUT}</p>{/if}
{/snippet}

<PrintablePage title="Recap" {onclose}>
  {#snippet tools()}
    <SessionPicker bind:value={session} />
    <DownloadButton route="recaps/{session}?as=markdown">Markdown</DownloadButton>
    {#await asked then { value: recap }}
      {const pageId = $derived(recap?.pageId)}
      {#if pageId}
        <button class="primary" onclick={() => open(pageId)}>Open its page</button>
      {:else if recap?.span && isOver && table.isGm}
        <button onclick={makePage}>Make a page</button>
      {/if}
    {/await}
    <Problem text={action.problem} />
  {/snippet}
  {#await asked}
    <p class="muted" role="status">Reading the log…</p>
  {:then { value: recap, refusal }}
    {#if recap}{@render story(recap)}{:else}<Problem text={refusal.message} />{/if}
  {/await}
</PrintablePage>

<style>
  h3 {
    font-size: var(--text-xl);
  }

  h4 {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
    color: var(--accent);
    font-size: var(--text-l);
  }

  .rolled {
    padding-left: var(--space-3);
    border-left: 2px solid var(--accent);
    font-size: var(--text-s);
  }

  .happened {
    color: var(--muted);
    font-size: var(--text-s);
    font-style: italic;
  }
</style>
