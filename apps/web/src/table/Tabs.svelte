<script lang="ts">
  import Lamp from '@lucide/svelte/icons/lamp-ceiling';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Users from '@lucide/svelte/icons/users';
  import { useTable } from './context';
  import type { Tab } from './desk.svelte';

  const TABS = [
    { tab: 'party', label: 'Party', Icon: Users },
    { tab: 'stage', label: 'Stage', Icon: Lamp },
    { tab: 'log', label: 'Log', Icon: ScrollText },
  ] as const;

  const { only }: { only?: Tab[] } = $props();
  const table = useTable();
  const { desk } = table;
  let unread = $state(false);

  $effect(() => {
    if (desk.tab === 'log') unread = false;
    else return table.client.on('entry', ({ kind }) => (unread ||= kind === 'chat'));
  });
</script>

<nav aria-label="Panels">
  {#each TABS.filter(({ tab }) => only?.includes(tab) ?? true) as { tab, label, Icon } (tab)}
    <button class="quiet" aria-current={desk.tab === tab} onclick={() => (desk.tab = tab)}>
      <Icon size={20} />{label}
      {#if tab === 'log' && unread}<span class="dot"><span class="unseen">has new messages</span></span>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  button {
    flex: 1;
    min-height: 3.3rem;
    border-radius: 0;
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
  }
</style>
