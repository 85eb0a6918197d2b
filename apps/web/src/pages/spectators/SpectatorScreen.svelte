<script lang="ts">
  import Log from '../../features/log/Log.svelte';
  import Party from '../../features/characters/Party.svelte';
  import Waits from '../../features/prompts/Waits.svelte';
  import PauseBanner from '../../features/safety/PauseBanner.svelte';
  import SceneView from '../../features/scenes/SceneView.svelte';
  import { useTable } from '../../state/context';
  import Tabs from '../table/Tabs.svelte';
  import { isOnTv, shrinkToFit, stayAwake } from './tv';
  import SpectatorBar from './SpectatorBar.svelte';

  const table = useTable();
  const { ui } = table;
  ui.tab = 'log';

  const tv = isOnTv();
  const fighting = $derived(table.game.tokens.toAct(table).length > 0);

  $effect(() => (tv ? stayAwake() : undefined));
  $effect(() => {
    if (!table.scene && ui.tab === 'stage') ui.tab = 'log';
  });
</script>

<svelte:head><title>Watching {table.record.name} · Offcuff</title></svelte:head>

<div class="screen">
  <div><SpectatorBar /><PauseBanner /></div>
  <main data-tab={ui.tab} class={{ staged: table.scene }}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <section class="party" aria-label="Party" tabindex="0">
      <div {@attach tv && shrinkToFit}>
        {#if table.settings.galleryStage}<div class="fight stack">
            {#if table.game.Stage}<table.game.Stage />{/if}
          </div>{/if}
        <!-- The fight lists everyone who is in it, and a TV has no room to list them twice. -->
        {#if !tv || !fighting}<Party />{/if}
      </div>
    </section>
    {#if table.scene}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (so does this) -->
      <section class={['stage stack', { enlarged: ui.enlarged }]} aria-label="Stage" tabindex="0">
        <SceneView scene={table.scene} />
      </section>
    {/if}
    <div class="log">
      <Log />
      <div class="waits stack tight"><Waits /></div>
    </div>
  </main>
  <Tabs only={table.scene ? ['party', 'stage', 'log'] : ['party', 'log']} />
</div>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(20rem, 38vw, 38rem) minmax(0, 1fr);
  }

  .staged {
    grid-template-columns: minmax(0, 5fr) minmax(0, 9fr) minmax(0, 6fr);
  }

  section {
    position: relative;
    overflow: auto;
    border-right: 1px solid var(--line);
    outline-offset: -2px;
  }

  .party {
    background: var(--panel);
  }

  .stage {
    --map-height: 72dvh;
    padding: var(--space-3);
  }

  :global([data-tv]) .stage {
    --map-height: calc(100dvh - 8.5rem);
  }

  :global([data-tv]) .staged {
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.3fr) minmax(0, 1.1fr);
  }

  .enlarged > :global(:not(.enlarged)) {
    display: none;
  }

  .fight:has(:global(*)) {
    padding: var(--space-3) var(--space-3) 0;
  }

  .log {
    display: flex;
    flex-direction: column;
    justify-self: center;
    width: min(48rem, 100%);
    font-size: 1.05rem;
    --text-s: 0.9rem;
    --die: 2.4rem;
  }

  .waits {
    padding: var(--space-2) var(--space-5);
  }

  @media (width >= 900px) {
    main:not(.staged) .log {
      font-size: 1.3rem;
      --text-s: 1.05rem;
      --die: 3.2rem;
    }
  }

  @media (width < 900px) {
    main,
    .staged {
      grid-template: 'tab' minmax(0, 1fr) / minmax(0, 1fr);
    }

    main > * {
      z-index: -1;
      grid-area: tab;
      visibility: hidden;
      opacity: 0;
    }

    [data-tab='party'] .party,
    [data-tab='stage'] .stage,
    [data-tab='log'] .log {
      z-index: 0;
      visibility: visible;
      opacity: 1;
    }
  }
</style>
