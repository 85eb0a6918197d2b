<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { listed } from '@offcuff/rules';
  import type { SeenCard } from '@offcuff/table';
  import Picture from '../../images/Picture.svelte';
  import { useTable } from '../../../state/context';
  import Markdown from '../../../ui/Markdown.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { makePage } from './make-page';
  import { openCard } from './open-card';
  import CardTrait from './CardTrait.svelte';
  import ClockFace from './ClockFace.svelte';
  import { onDemand } from '../../../ui/on-demand';

  const Versions = onDemand(() => import('../writing/Versions.svelte'));

  /** Past this many characters, a card shows only its start. */
  const GLANCE = 360;

  const { card }: { card: SeenCard } = $props();
  const table = useTable();
  const { ui } = table;
  const { id: cardId, title, text, hidden, seatIds, clock, trait, picture, pinned } = $derived(card);
  const readers = $derived(seatIds?.flatMap((id) => table.find('seat', id)?.name ?? []));
  const own = $derived(table.isGm || card.authorId === table.you.seatId);
  const long = $derived(text.length > GLANCE);

  function pin(): Promise<void> {
    const sceneId = table.scene?.id;
    if (!pinned) return table.act({ type: 'card.pin', cardId });
    return sceneId === undefined ? move() : table.act({ type: 'card.move', cardId, sceneId });
  }

  function move(): Promise<void> {
    return ui.open(import('./MoveCardDialog.svelte'), { card });
  }

  function hide(wanted: boolean): Promise<void> {
    return table.act({ type: 'card.set', cardId, hidden: wanted });
  }
</script>

<section class={['card stack', card.kind, { hidden }]} aria-label={title}>
  <header class="row tight">
    <h3 class="grow">{title}</h3>
    {#if hidden}
      <button class="quiet" aria-label="Reveal {title}" onclick={() => hide(false)}>
        <EyeOff size={17} /> Reveal
      </button>
    {/if}
    {#if table.seated}
      <Menu
        label="Options for {title}"
        items={[
          { label: 'Edit', run: () => ui.open(import('./CardDialog.svelte'), { cardId }) },
          table.isGm && { label: hidden ? 'Reveal' : 'Hide', run: () => hide(!hidden) },
          (table.isGm || (own && table.scene !== undefined)) && {
            label: pinned ? 'Unpin' : 'Pin to the table',
            run: pin,
          },
          table.isGm && { label: 'Move or copy…', run: move },
          {
            label: 'Make a page',
            run: () => makePage(table, card),
          },
          own && {
            label: 'Delete',
            danger: true,
            run: () => table.act({ type: 'card.delete', cardId }),
          },
        ]}
      />
    {/if}
  </header>
  {#if pinned}<p class="small muted">Pinned to the table</p>{/if}
  {#if readers}<p class="small mixed">Only for {listed([...readers, 'the GM'])}</p>{/if}
  {#if clock}<ClockFace {cardId} {title} {clock} />{/if}
  <Picture imageId={picture} alt="A picture of {title}" />
  {#if text}<div class={{ long }}><Markdown text={text.slice(0, GLANCE)} /></div>{/if}
  {#if long || picture}
    <button onclick={() => openCard(table, cardId)}>
      {long ? 'Read it all' : 'Look closer'}
    </button>
  {/if}
  {#if table.seated && card.versions.length > 0}<Versions writing={card} />{/if}
  {#if trait}<CardTrait {card} {trait} />{/if}
</section>

<style>
  section {
    --picture-height: 11rem;
    gap: var(--space-2);
    padding-top: var(--space-2);
  }

  header {
    min-height: var(--target);
  }

  h3 {
    font-size: 1.1em;
  }

  .handout {
    border-top: 3px solid var(--accent);
  }

  .hidden {
    border: 1px dashed var(--edge);
    background: none;
  }

  .long {
    max-height: 9rem;
    overflow: hidden;
    mask: linear-gradient(black 65%, transparent);
  }
</style>
