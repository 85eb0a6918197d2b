<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Log from '../log/Log.svelte';
  import Party from '../party/Party.svelte';
  import Waits from '../prompts/Waits.svelte';
  import { useTable } from '../table/context';
  import Tabs from '../table/Tabs.svelte';
  import TitleBar from '../table/TitleBar.svelte';

  const table = useTable();
  table.desk.tab = 'log';
</script>

<svelte:head><title>Watching {table.record.name} · Offcuff</title></svelte:head>

<div class="screen">
  <TitleBar>
    <p class="watching row tight muted"><Eye size={18} /> {table.presence.spectators} watching</p>
  </TitleBar>
  <main data-tab={table.desk.tab}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <section class="party" aria-label="Party" tabindex="0">
      <div class="stage stack"><table.game.Stage /></div>
      <Party />
    </section>
    <div class="log">
      <Log />
      <div class="waits stack tight"><Waits /></div>
    </div>
  </main>
  <Tabs only={['party', 'log']} />
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: var(--screen-height, 100dvh);
  }

  .watching {
    flex: none;
    padding-right: var(--space-3);
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(20rem, 38vw, 38rem) minmax(0, 1fr);
  }

  .party {
    position: relative;
    overflow: auto;
    border-right: 1px solid var(--line);
    background: var(--panel);
    outline-offset: -2px;
  }

  .stage:has(:global(*)) {
    padding: var(--space-3) var(--space-3) 0;
  }

  .log {
    display: flex;
    flex-direction: column;
    justify-self: center;
    width: min(48rem, 100%);
    font-size: 1.3rem;
    --text-s: 1.05rem;
    --die: 3.2rem;
  }

  .waits {
    padding: var(--space-2) var(--space-5);
  }

  @media (width < 900px) {
    main {
      grid-template: 'tab' minmax(0, 1fr) / minmax(0, 1fr);
    }

    main > * {
      grid-area: tab;
    }

    [data-tab='log'] .party,
    [data-tab='party'] .log {
      z-index: -1;
      visibility: hidden;
      opacity: 0;
    }

    .log {
      font-size: 1.05rem;
      --text-s: 0.9rem;
      --die: 2.4rem;
    }
  }
</style>
