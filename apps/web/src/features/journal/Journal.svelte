<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { onMount, untrack } from 'svelte';
  import { download } from '../../browser/files';
  import { useTable } from '../../state/context';
  import { catchFocus } from '../../ui/focus';
  import Menu from '../../ui/Menu.svelte';
  import { openNotesImport } from '../dialogs';
  import { handoutsOf, readable } from '../scenes/handouts/handouts';
  import Bin from './Bin.svelte';
  import Contents from './Contents.svelte';
  import HandoutView from './HandoutView.svelte';
  import NamingDialog from './NamingDialog.svelte';
  import { openPage } from './open';
  import { resumeDrafts } from './page-copy.svelte';
  import type { SeenPage } from './pages';
  import PageView from './PageView.svelte';
  import { BIN, CONTENTS, Trail } from './trail.svelte';

  const table = useTable();
  const { ui } = table;
  const trail = new Trail(table);
  const { here } = $derived(trail);
  const handouts = $derived(handoutsOf(table).sort((left, right) => right.since - left.since));
  const sought = $derived(ui.journal?.pageId === here.id && ui.journal.heading ? ui.journal : undefined);
  /** Where the journal reopened. Handouts are offered there too, so that they are always two taps away. */
  const reopenedAt = ui.journal?.pageId === undefined ? trail.here : undefined;
  /** What was last put in the bin, to be taken out again with one tap. */
  let binned = $state.raw<{ name: string; pageIds: string[] }>();
  let panel = $state<HTMLElement>();

  $effect(() => table.open('page'));

  $effect.pre(() => {
    const pageId = ui.journal?.pageId;
    if (pageId !== undefined) untrack(() => trail.go(pageId));
  });

  onMount(() => {
    resumeDrafts(table);
    const opener = document.activeElement;
    if (!panel?.contains(opener)) panel?.focus();
    return (): void => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  });

  async function putInBin(name: string, pages: SeenPage[]): Promise<void> {
    const pageIds = pages.map(({ id }) => id);
    const { refusal } = await table.send({ type: 'page.setAll', pageIds, deleted: true });
    if (refusal) ui.problem = refusal.message;
    else {
      binned = { name, pageIds };
      if (pageIds.includes(here.id)) trail.go(CONTENTS);
    }
  }

  async function exportNotes(): Promise<void> {
    const { refusal } = await download(table.credentials, 'notes.zip');
    if (refusal) ui.problem = refusal.message;
  }

  async function restore(pageIds: string[]): Promise<void> {
    await table.act({ type: 'page.setAll', pageIds, deleted: false });
    binned = undefined;
  }

  function newPage(folder = ''): void {
    void ui.open(NamingDialog, { folder });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing) return;
    event.stopPropagation();
    ui.journal = undefined;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Escape closes it from anywhere inside) -->
<section
  style:--beside={ui.isInView('party') ? 'var(--party)' : 'calc(2.75rem + 1px)'}
  aria-label="Journal"
  tabindex="-1"
  {onkeydown}
  bind:this={panel}
  {@attach catchFocus}
>
  <div class="bar row">
    <button
      class="quiet"
      aria-label="Back"
      title="Back"
      disabled={!trail.canStep(-1)}
      onclick={() => trail.step(-1)}
    >
      <ArrowLeft size={19} />
    </button>
    <button
      class="quiet"
      aria-label="Forward"
      title="Forward"
      disabled={!trail.canStep(1)}
      onclick={() => trail.step(1)}
    >
      <ArrowRight size={19} />
    </button>
    <div class="grow">
      {#if here.id === CONTENTS}
        <h2>Journal</h2>
      {:else}
        <button class="quiet" onclick={() => trail.go(CONTENTS)}>All pages</button>
      {/if}
    </div>
    {#if table.seated}
      <button
        class="quiet"
        aria-label="New page"
        title="New page"
        onclick={() => newPage(table.find('page', here.id)?.folder)}
      >
        <Plus size={20} />
      </button>
    {/if}
    <Menu
      label="Journal menu"
      items={[
        table.isGm && { label: 'Import notes', run: () => openNotesImport(table) },
        !ui.viewingAs &&
          table.all('page').some(({ deleted }) => !deleted) && { label: 'Export', run: exportNotes },
        table.seated && { label: 'The bin', run: () => trail.go(BIN) },
      ]}
    />
    <button class="quiet" aria-label="Close the journal" onclick={() => (ui.journal = undefined)}>
      <X size={20} />
    </button>
  </div>
  {#if binned && here.id === CONTENTS && table.find('page', binned.pageIds[0])?.deleted}
    {const { name, pageIds } = $derived(binned)}
    <div class="strip row small">
      <p class="grow" role="status">{name} is in the bin.</p>
      <button onclick={() => restore(pageIds)}>Restore</button>
      <button class="quiet" aria-label="Dismiss" onclick={() => (binned = undefined)}><X size={18} /></button>
    </div>
  {/if}
  {#key here}
    {#if here.id === CONTENTS}
      <Contents {trail} {handouts} onnew={newPage} ondelete={putInBin} />
    {:else if here.id === BIN}
      <Bin />
    {:else if readable(table, here.id)}
      <HandoutView cardId={here.id} />
    {:else}
      <PageView {trail} {sought} ondelete={putInBin} />
    {/if}
  {/key}
  {#if here === reopenedAt && here.id !== CONTENTS && !here.editing && handouts.length > 0}
    <div class="strip handouts row" role="group" aria-label="Handouts">
      <span class="eyebrow">Handouts</span>
      {#each handouts as { id, title } (id)}
        <button class="chip" onclick={() => openPage(table, id)}><span class="clip">{title}</span></button>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: 1 / 1 / -1;
    width: clamp(21rem, 33vw, 40rem);
    min-height: 0;
    margin-left: var(--beside);
    border-right: 1px solid var(--line);
    outline: none;
    background: var(--panel);
  }

  @media (width < 900px) {
    section {
      grid-area: 1 / 2;
      width: auto;
      margin: 0;
      border: 0;
    }
  }

  .bar,
  .strip {
    flex: none;
    border-bottom: 1px solid var(--line);
  }

  .bar {
    gap: 0;
    padding: var(--space-1);
  }

  h2 {
    padding-left: var(--space-2);
  }

  .strip {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    background: var(--card);
  }

  .handouts {
    overflow-x: auto;
    border-top: 1px solid var(--line);
  }

  .handouts > * {
    flex: none;
    max-width: 14rem;
  }
</style>
