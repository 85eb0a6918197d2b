<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Log from '../log/Log.svelte';
  import CharacterCard from '../party/CharacterCard.svelte';
  import Waits from '../prompts/Waits.svelte';
  import { useTable } from '../table/context';
  import TitleBar from '../table/TitleBar.svelte';

  const table = useTable();
  const party = $derived(
    table.characters.filter(({ side, status }) => side === 'party' && status === 'active'),
  );
</script>

<svelte:head><title>Watching {table.record.name} · Offcuff</title></svelte:head>

<div class="screen">
  <TitleBar>
    <p class="watching row tight muted"><Eye size={18} /> {table.presence.spectators} watching</p>
  </TitleBar>
  <main>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <section class="party stack" aria-label="Party" tabindex="0">
      <h2 class="eyebrow">The party</h2>
      {#each party as character (character.id)}<CharacterCard {character} />{:else}<p class="muted">
          Characters appear here as they are made.
        </p>{/each}
    </section>
    <div class="log">
      <Log />
      <div class="waits stack tight"><Waits /></div>
    </div>
  </main>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }

  .watching {
    flex: none;
    padding-right: var(--space-3);
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(17rem, 28vw, 26rem) minmax(0, 1fr);
  }

  .party {
    position: relative;
    padding: var(--space-4);
    overflow: auto;
    border-right: 1px solid var(--line);
    background: var(--panel);
    outline-offset: -2px;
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
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }

    .party {
      max-height: 32dvh;
      padding: var(--space-3);
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }

    .log {
      font-size: 1.05rem;
      --text-s: 0.9rem;
      --die: 2.4rem;
    }
  }
</style>
