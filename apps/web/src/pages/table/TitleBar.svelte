<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import type { Snippet } from 'svelte';
  import Connection from './Connection.svelte';
  import { fold, type Panel } from '../../browser/preferences.svelte';
  import { openScenes } from '../../features/dialogs';
  import Sound from '../../features/sound/Sound.svelte';
  import { useTable } from '../../state/context';

  const { children }: { children: Snippet } = $props();
  const table = useTable();
  const { name, session } = $derived(table.record);
</script>

{#snippet folder(panel: Panel, Icon: typeof PanelLeft)}
  {const open = $derived(table.ui.isInView(panel))}
  {const label = $derived(`${open ? 'Fold' : 'Unfold'} the ${panel}`)}
  <!-- With no scene, there is nothing to make room for. -->
  {#if table.scene ?? (!table.ui.isInView('party') || !table.ui.isInView('log'))}
    <button
      class="quiet folder"
      aria-label={label}
      title={label}
      onclick={() => (open ? fold(panel, true) : table.ui.show(panel))}
    >
      <Icon size={19} />
    </button>
  {/if}
{/snippet}

<header class="row tight">
  {@render folder('party', PanelLeft)}
  <div class="table">
    <h1 class="clip">{name}</h1>
    <p class="small muted clip">
      <Connection>
        <span class="game">{table.info.name} ·</span> Game session {session}
      </Connection>
    </p>
  </div>
  <div class="scene row grow">
    {#if table.scene && table.isGm}
      <button class="quiet serif" title="Go to another scene" onclick={() => openScenes(table)}>
        <span class="clip">{table.scene.title}</span><ChevronDown size={16} />
      </button>
    {:else if table.scene}
      <p class="serif clip">{table.scene.title}</p>
    {/if}
  </div>
  <Sound />
  {@render children()}
  {@render folder('log', PanelRight)}
</header>

<style>
  header {
    height: 3.25rem;
    padding-inline: var(--space-1);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  .table {
    max-width: 28rem;
    padding-inline: var(--space-2);
  }

  h1 {
    font-size: 1.08rem;
  }

  .small {
    font-size: 0.8rem;
    line-height: 1.25;
  }

  .scene > * {
    flex: 0 1 auto;
    padding-inline: var(--space-3);
    color: var(--ink);
    font-size: 1.08rem;
  }

  .scene:has(*) {
    min-width: 7rem;
    border-left: 1px solid var(--line);
  }

  :global([data-tv]) .folder {
    display: none;
  }

  @media (width < 900px) {
    .folder {
      display: none;
    }
  }

  @media (width < 700px) {
    .table {
      flex: 1;
      max-width: none;
    }

    .scene,
    .game {
      display: none;
    }
  }
</style>
