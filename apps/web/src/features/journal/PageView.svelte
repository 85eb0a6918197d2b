<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Presentation from '@lucide/svelte/icons/presentation';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { useTable } from '../../state/context';
  import Menu from '../../ui/Menu.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Backlinks from './Backlinks.svelte';
  import Editor from './editor/Editor.svelte';
  import OpenSecret from './editor/OpenSecret.svelte';
  import NamingDialog from './NamingDialog.svelte';
  import { followPage } from './page-copy.svelte';
  import { foldersTo, isGmsAlone, mayManage, mayWrite, readersOf, type SeenPage } from './pages';
  import PurgeDialog from './PurgeDialog.svelte';
  import ReadersIcon from './ReadersIcon.svelte';
  import PageText from './reading/PageText.svelte';
  import SharingDialog from './SharingDialog.svelte';
  import type { Trail } from './trail.svelte';
  import Versions from './Versions.svelte';

  interface Props {
    trail: Trail;
    sought: { heading?: string } | undefined;
    ondelete: (name: string, pages: SeenPage[]) => unknown;
  }

  const { trail, sought, ondelete }: Props = $props();
  const table = useTable();
  const { ui } = table;
  const place = untrack(() => trail.here);
  const pageId = place.id;
  const copy = followPage(table, pageId);
  const page = $derived(table.find('page', pageId));
  const manages = $derived(page !== undefined && mayManage(table, page));
  const writes = $derived(page !== undefined && mayWrite(table, page));
  /** Changes that were refused, or will be because the page was just locked, stay in the editor, where they can be copied. */
  const editing = $derived(
    copy.loaded && (copy.isUnsaved ? place.editing || copy.problem !== '' : place.editing && writes),
  );
  let lookingBack = $state(false);
  let hasArrived = false;

  $effect(() => {
    if (hasArrived || !page || !copy.loaded) return;
    hasArrived = true;
    trail.unfold(foldersTo(page.folder));
    if (copy.text === '' && page.ownerId === (table.isGm ? null : table.you.seatId)) place.editing = true;
  });

  function share(one: SeenPage, showing = false): void {
    void ui.open(SharingDialog, { name: one.title, pages: [one], showing });
  }

  function switchTo(isEditing: boolean): void {
    [place.editing, lookingBack] = [isEditing, false];
    void copy.save();
  }
</script>

<svelte:document onvisibilitychange={() => copy.save()} />
<svelte:window onpagehide={() => copy.save()} />

{#snippet readers(one: SeenPage)}
  <ReadersIcon page={one} /><span>
    {readersOf(table, one)} can read this
  </span>
  {#if one.locked}<Lock size={14} role="img" aria-hidden="false" aria-label="Locked" />{/if}
{/snippet}

{#if page}
  <div class="heading">
    {#if page.folder}<p class="eyebrow clip">{page.folder.replaceAll('/', ' / ')}</p>{/if}
    <h2 class={{ long: page.title.length > 40 }}>{page.title}</h2>
    <div class="row tight">
      {#if page.deleted}
        <p class="grow small muted">This page is in the bin.</p>
        {#if manages}
          <button onclick={() => table.act({ type: 'page.set', pageId, deleted: false })}>Restore</button>
          <button class="danger" onclick={() => ui.open(PurgeDialog, { pages: [page] })}>Delete</button>
        {/if}
      {:else}
        <div class="grow">
          {#if manages}
            <button class="readers quiet" title="Choose who can read it" onclick={() => share(page)}>
              {@render readers(page)}
            </button>
          {:else}
            <p class="row small muted">{@render readers(page)}</p>
          {/if}
        </div>
        {#if table.isGm && table.seated && !editing}
          <button
            onclick={async () => {
              if (isGmsAlone(table, page)) share(page, true);
              else await table.act({ type: 'page.show', pageId });
            }}
          >
            <Presentation size={16} />Show
          </button>
        {/if}
        {#if writes && copy.loaded}
          <button class={{ primary: editing }} onclick={() => switchTo(!editing)}>
            {#if editing}Done{:else}<Pencil size={16} />Edit{/if}
          </button>
        {/if}
        <Menu
          label="More for this page"
          items={[
            manages && {
              label: 'Rename or move',
              run: () => ui.open(NamingDialog, { page, folder: page.folder }),
            },
            manages && { label: 'Who can read it', run: () => share(page) },
            { label: 'Earlier versions', run: () => copy.save().then(() => (lookingBack = true)) },
            manages && { label: 'Put in the bin', danger: true, run: () => ondelete(page.title, [page]) },
          ]}
        />
      {/if}
    </div>
  </div>
{/if}
{#if copy.problem && copy.isUnsaved}
  <div class="notice wrap">
    <Problem text="{copy.problem} Your changes are not saved, but are kept in this browser." />
    <button onclick={() => copy.save()}>Try again</button>
    <button class="danger" onclick={() => copy.discard()}>Discard my changes</button>
  </div>
{/if}
{#if copy.isHeld && !editing}<div class="notice"><OpenSecret {copy} /></div>{/if}
{#if copy.collided}
  <div class="notice row small">
    <p class="grow mixed" role="status">Someone changed the same words as you did. Both versions are kept.</p>
    <button class="quiet" aria-label="Dismiss" onclick={() => (copy.collided = false)}>
      <X size={18} />
    </button>
  </div>
{/if}
{#if page && lookingBack}
  <Versions {page} {copy} onclose={() => (lookingBack = false)} />
{:else if editing}
  <Editor {copy} ondone={() => switchTo(false)} />
{:else if page && copy.loaded}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <article
    aria-label={page.title}
    tabindex="0"
    onscroll={({ currentTarget }) => (place.scrolled = currentTarget.scrollTop)}
  >
    {#if copy.text.trim() === ''}<p class="muted">Nothing is written here yet.</p>{/if}
    <PageText {page} text={copy.text} {copy} {sought} scrolled={untrack(() => place.scrolled)} />
    <Backlinks {pageId} />
  </article>
{:else}
  <p class="absent muted" role="status">
    {#if copy.missing}
      {page ? copy.missing : 'This is not in your journal. It may have been hidden or removed.'}
    {:else}
      {table.status === 'live' ? 'Loading…' : 'This page will open when the connection is back.'}
    {/if}
  </p>
{/if}

<style>
  .heading {
    padding: var(--space-3) var(--space-2) var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-xl);
  }

  h2.long {
    font-size: var(--text-l);
  }

  .readers {
    margin-left: calc(-1 * var(--space-2));
    font-size: var(--text-s);
    font-weight: 400;
    text-align: left;
  }

  .notice {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }

  article,
  .absent {
    position: relative;
    flex: 1 1 0;
    padding: var(--space-4);
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
