<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { tabbed } from '../../../browser/screen';
  import { isOnTv } from '../../../browser/tv';
  import { useTable } from '../../../state/context';
  import Opened from '../../../state/Opened.svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import { openDialogs } from '../../../ui/open-dialogs';
  import { onDemand } from '../../../ui/on-demand';
  import { openPage } from '../../journal/open';
  import Picture from '../../images/Picture.svelte';
  import { readable } from './handouts';

  const ShownPage = onDemand(() => import('../../journal/ShownPage.svelte'));

  /** Nobody is at a TV to put a handout away. */
  const ON_TV = 20_000;
  const GAP = 8;

  interface Props {
    cardIds: string[];
    /** The page that the GM has last shown. */
    pageId: string | undefined;
    onread: (id: string) => void;
  }

  const { cardIds, pageId, onread }: Props = $props();
  const table = useTable();
  const waiting = $derived(pageId === undefined ? cardIds : [...cardIds, pageId]);
  const [cardId] = $derived(waiting);
  /** Nothing can be reached in front of an open dialog, and on a phone a handout would cover a prompt's question. */
  const heldBack = $derived(openDialogs.size > 0 || (tabbed.current && table.ui.answering));
  const card = $derived(heldBack ? undefined : (readable(table, cardId) ?? table.find('page', cardId)));
  const showing = $derived(card?.id);
  let sheet = $state<HTMLElement>();
  let cameFrom: EventTarget | null = null;

  /** It is no dialog, so it takes the focus from nobody. It also stops short of a field that is being typed in. */
  function raise(element: HTMLElement): void {
    element.showPopover();
    const focused = document.activeElement;
    if (focused === document.body) element.focus();
    else if (focused?.matches('input, textarea')) {
      const [field, { top, left, right }] = [
        focused.getBoundingClientRect(),
        element.getBoundingClientRect(),
      ];
      if (field.left < right && field.right > left)
        element.style.setProperty('--room', `${field.top - top - GAP}px`);
    }
  }

  function putAway(): void {
    if (showing === undefined) return;
    if (waiting.length === 1 && sheet?.contains(document.activeElement) && cameFrom instanceof HTMLElement)
      cameFrom.focus({ preventScroll: true });
    onread(showing);
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !card) return;
    event.stopPropagation();
    putAway();
  }

  // It would cover a page that one of its links has opened.
  let opened = table.ui.journal;
  $effect(() => {
    const { journal } = table.ui;
    if (journal !== opened && journal?.pageId !== undefined) untrack(putAway);
    opened = journal;
  });

  $effect(() => (pageId === undefined ? undefined : table.open(pageId)));

  $effect(() => {
    if (showing === undefined || !isOnTv()) return;
    const timer = setTimeout(putAway, ON_TV);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydowncapture} />

{#if card}
  <aside
    popover="manual"
    tabindex="-1"
    aria-label={card.type === 'page' ? 'Shown page' : 'New handout'}
    onfocusin={({ relatedTarget, currentTarget }) => {
      if (relatedTarget instanceof Node && !currentTarget.contains(relatedTarget)) cameFrom = relatedTarget;
    }}
    bind:this={sheet}
    {@attach raise}
  >
    <header class="row">
      <div class="grow">
        <p class="eyebrow">
          {#if card.type === 'page'}From the journal{:else}{card.type === 'card' && card.seatIds
              ? 'A handout, for your eyes'
              : 'A handout'}{/if}
        </p>
        <h2>{card.title}</h2>
      </div>
      {#if !isOnTv()}
        <button
          class={waiting.length > 1 ? 'primary' : 'quiet'}
          aria-label={waiting.length > 1 ? undefined : 'Put it away'}
          onclick={putAway}
        >
          {#if waiting.length > 1}Next, {waiting.length - 1} more{:else}<X size={20} />{/if}
        </button>
      {/if}
    </header>
    {#key showing}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
      <div class="body stack" tabindex="0">
        {#if card.type === 'page'}
          <ShownPage page={card} />
          <button onclick={() => openPage(table, card.id)}> Open it in the journal </button>
        {:else}
          <Picture imageId={card.picture} alt="A picture of {card.title}" />
          <!-- Once its scene has gone by, a handout's text is sent only on request. -->
          <Opened id={card.id}><Markdown text={card.text} /></Opened>
          {#if table.seated}<p class="small muted">You can read it again in your journal.</p>{/if}
        {/if}
      </div>
    {/key}
  </aside>
{/if}

<style>
  aside {
    --picture-height: 48dvh;
    inset: 4.25rem 0 auto;
    display: flex;
    flex-direction: column;
    width: min(36rem, 100% - 1rem);
    max-height: clamp(5rem, var(--room, 100dvh), 100dvh - 9rem);
    margin-inline: auto;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-top: 4px solid var(--accent);
    border-radius: var(--radius-l);
    outline: none;
    background: var(--card);
    color: var(--ink);
    box-shadow:
      var(--shadow),
      0 1.5rem 6rem rgb(0 0 0 / 45%);
    animation: arrive 0.35s ease-out;
  }

  header {
    padding: var(--space-3) var(--space-3) var(--space-2) var(--space-5);
  }

  h2 {
    font-size: var(--text-xl);
  }

  .body {
    padding: var(--space-1) var(--space-5) var(--space-4);
    overflow-y: auto;
    outline-offset: -4px;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 1.5rem;
    }
  }
</style>
