<script lang="ts">
  import Lamp from '@lucide/svelte/icons/lamp-ceiling';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Users from '@lucide/svelte/icons/users';
  import type { Snippet } from 'svelte';
  import { tabbed } from '../../browser/screen';
  import StageDice from '../../features/dice/StageDice.svelte';
  import PauseBanner from '../../features/safety/PauseBanner.svelte';
  import Stage from '../../features/stage/Stage.svelte';
  import { useTable } from '../../state/context';
  import { catchFocus } from '../../ui/focus';
  import { onDemand } from '../../ui/on-demand';
  import { watchNews } from './news.svelte';

  const Journal = onDemand(() => import('../../features/journal/Journal.svelte'));

  const TABS = [
    { tab: 'party', label: 'Party', Icon: Users },
    { tab: 'stage', label: 'Stage', Icon: Lamp },
    { tab: 'log', label: 'Log', Icon: ScrollText },
  ] as const;
  const SETTLE_AFTER = 3_000;

  interface Props {
    header: Snippet;
    party: Snippet;
    log: Snippet;
    /** Prompts and forms. They float over the foot of the stage, and are in view on each of a phone's tabs. */
    forms?: Snippet;
    /** What has just happened, for while the log is out of view. */
    newest?: Snippet;
    /** The stage has the whole window. */
    alone?: boolean;
  }

  const { header, party, log, forms, newest, alone = false }: Props = $props();
  const table = useTable();
  const { ui } = table;
  const news = watchNews(table);
  let covered = $state(0);
  /** The pointer has just moved. */
  let stirred = $state(false);
  let settling: ReturnType<typeof setTimeout> | undefined;

  function stir(): void {
    stirred = true;
    clearTimeout(settling);
    settling = setTimeout(() => (stirred = false), SETTLE_AFTER);
  }
</script>

<svelte:window onpointermove={alone ? stir : undefined} onpointerdown={alone ? stir : undefined} />

{#snippet opener({ tab, label, Icon }: (typeof TABS)[number])}
  <button class="quiet" aria-current={ui.isInView(tab)} onclick={() => ui.show(tab)}>
    <Icon size={20} /><span>{label}</span>
    {#if news[tab]}<span class="dot"><span class="unseen">{news[tab]}</span></span>{/if}
  </button>
{/snippet}

<div class={['screen', { alone, stirred: stirred || table.status === 'offline' }]}>
  <div class="header">{@render header()}</div>
  <main
    class={{
      docked: table.isGm,
      mapped: table.map,
      watching: !table.you.seatId,
      logged: ui.isInView('log'),
      composing: ui.composing,
    }}
    style:--covered="{covered}px"
  >
    <section class="party" aria-label="Party" inert={alone || !ui.isInView('party')}>
      {@render party()}
    </section>
    {#if ui.journal}<Journal />{/if}
    <section class="stage" aria-label="Stage" inert={!alone && !ui.isInView('stage')}><Stage /></section>
    <div class="forms stack" data-forms tabindex="-1" bind:offsetHeight={covered} {@attach catchFocus}>
      {@render forms?.()}
    </div>
    <section
      class="log"
      aria-label={newest ? 'Log and chat' : undefined}
      inert={alone || !ui.isInView('log')}
    >
      {@render log()}
    </section>
    {#each [TABS[0], TABS[2]] as panel (panel.tab)}
      {#if !ui.isInView(panel.tab)}<div class={['rail', panel.tab]}>{@render opener(panel)}</div>{/if}
    {/each}
    <div class="dice" hidden={!alone && tabbed.current && ui.isInView('log')}><StageDice /></div>
    <div class="newest" hidden={ui.isInView('log')}>{@render newest?.()}</div>
  </main>
  <nav aria-label="Panels">
    {#each TABS as panel (panel.tab)}{@render opener(panel)}{/each}
  </nav>
  <PauseBanner />
</div>

<style>
  .screen {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: var(--screen-height, 100dvh);
    overflow: clip;
  }

  main {
    --party: clamp(16.25rem, 18.8vw, 22rem);
    --log: clamp(17.5rem, 22.2vw, 27rem);
    --dock: 0px;
    --overhang: 0px;
    --chat: 0px;
    display: grid;
    grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr) auto;
  }

  .docked {
    --dock: 3.9rem;
  }

  .watching:not(.mapped) {
    --party: clamp(16.25rem, 22vw, 24rem);
    --log: clamp(19rem, 32vw, 34rem);
  }

  main > * {
    position: relative;
  }

  .party,
  .log {
    display: flex;
    flex-direction: column;
    background: var(--panel);
  }

  /* A panel that is out of view keeps its size, and so its scroll position and half-typed text. */
  [inert] {
    z-index: -1;
    visibility: hidden;
    opacity: 0;
  }

  section.party {
    overflow-y: auto;
  }

  .stage {
    grid-area: 1 / 2 / -1;
    container: stage / size;
    overflow: clip;
    isolation: isolate;
  }

  /* Dice cross the stage, or on a phone the party's tab too, and no form hides them. */
  .dice {
    grid-area: 1 / 2 / -1;
  }

  .forms,
  .dice,
  .newest {
    z-index: 1;
    pointer-events: none;
  }

  .forms {
    grid-area: 2 / 2;
    gap: var(--space-2);
    justify-self: center;
    width: min(44rem, 100%);
    max-height: calc(var(--screen-height, 100dvh) - 8rem - var(--dock));
    margin-bottom: var(--dock);
    padding-inline: var(--space-2);
    overflow-y: auto;
    outline: none;
  }

  /* With padding here, a form that scrolls would show beneath its own sticky bar. */
  .forms:has(:global(.card)) {
    border-bottom: var(--space-2) solid transparent;
  }

  .forms:has(:global([data-form]:not([hidden]))),
  .forms :global(:is(.card, button)) {
    pointer-events: auto;
  }

  /* When a card does not fit, its bottom stays visible, because the outcome is there. */
  .newest {
    display: flex;
    flex-direction: column-reverse;
    grid-area: 1 / 2;
    align-self: end;
    max-height: 100%;
    overflow-y: auto;
  }

  nav {
    display: flex;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  button {
    flex: 1;
    min-height: 3.1rem;
    border-radius: 0;
    outline-offset: -2px;
  }

  [aria-current='true'] {
    color: var(--accent);
    box-shadow: inset 0 3px var(--accent);
  }

  .dot {
    width: 0.55rem;
    height: 0.55rem;
    border-radius: 50%;
    background: var(--accent);
  }

  @media (width >= 900px) {
    nav {
      display: none;
    }

    .party {
      grid-area: 1 / 1 / -1;
      width: var(--party);
      border-right: 1px solid var(--line);
    }

    .log {
      grid-area: 1 / 3 / -1;
      width: var(--log);
      border-left: 1px solid var(--line);
    }

    .party[inert] {
      margin-right: calc(-1 * var(--party));
    }

    .log[inert] {
      margin-left: calc(-1 * var(--log));
    }

    .rail {
      width: calc(2.75rem + 1px);
    }

    .rail button {
      flex-direction: column;
      justify-content: start;
      padding-block: var(--space-4);
    }

    .rail span {
      writing-mode: vertical-rl;
    }

    /* On a map, forms keep to one side, so that targets can be picked beside them. */
    .mapped .forms {
      --forms-side: end;
      justify-self: end;
      width: min(27rem, 100% - 3.25rem);
    }

    .newest {
      justify-self: end;
      width: min(22rem, 100%);
    }
  }

  /* Here the map is little wider than a form, so what someone opens lies over the log instead, above the chat box. */
  @media (900px <= width < 1280px) {
    .mapped.logged {
      --overhang: var(--log);
      --chat: 6.5rem;
    }

    .mapped.logged .stage {
      z-index: 1;
      overflow: visible;
    }

    .mapped.logged.composing .forms {
      grid-column: 2 / -1;
      width: calc(var(--log) + 5rem);
      max-height: calc(var(--screen-height, 100dvh) - 8rem - var(--chat));
      margin-bottom: var(--chat);
    }
  }

  @media (width < 900px) {
    .rail {
      display: none;
    }

    .party,
    .log {
      grid-area: 1 / 2;
    }

    /* The dock is on the stage's tab alone, and a form needs its room more than it does. */
    .stage[inert] + .forms,
    .forms:has(:global([data-form]:not([hidden]))) {
      max-height: max(60dvh, min(76dvh, 100dvh - 11.5rem));
      margin-bottom: 0;
    }

    .stage[inert] + .forms:has(:global(.card)) {
      padding-top: var(--space-2);
    }

    .stage[inert] + .forms :global([data-stage-only]) {
      display: none;
    }
  }

  .alone main {
    grid-row: 1 / -1;
  }

  .alone :is(nav, .rail) {
    display: none;
  }

  /* The bar comes back for a pointer or a key, while it asks for a tap, and while the connection is lost. */
  .alone .header {
    position: absolute;
    z-index: 2;
    inset: 0 0 auto;
    opacity: 0;
    transition: opacity 0.3s;
  }

  .alone.stirred .header,
  .alone .header:has(:global(:focus-visible), :global(.primary)) {
    opacity: 1;
  }
</style>
