<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Hand from '@lucide/svelte/icons/hand';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import Search from '@lucide/svelte/icons/search';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { recall, remember } from '../../browser/storage';
  import JournalButton from '../../features/journal/JournalButton.svelte';
  import Controls from '../../ui/Controls.svelte';
  import Presence from '../../features/seats/Presence.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { useTable } from '../../state/context';
  import {
    openInvites,
    openLuck,
    openPeople,
    openPictures,
    openRecap,
    openRules,
    openSearch,
  } from '../../features/dialogs';
  import { openShortcuts } from './shortcuts';
  import TitleBar from './TitleBar.svelte';

  const table = useTable();
  const { ui } = table;
  const { session, sessionOpen } = $derived(table.record);
  // A browser is not told of pages while the journal is shut, so other signs say whether it has earned a button.
  const usedKey = `journal-used:${table.you.seatId ?? ''}`;
  let used = $state(recall<boolean>(usedKey, false));
  const journalInUse = $derived(used || table.isViewAs || !!table.scene || table.all('handout').length > 0);

  $effect(() => {
    if (ui.journal && !table.isViewAs) remember(usedKey, (used = true));
  });
</script>

<TitleBar>
  <Controls><Presence /></Controls>
  {#if journalInUse}<JournalButton />{/if}
  <Controls>
    {#if table.isGm}
      <button class="quiet wide" aria-label="Invite" onclick={() => openInvites(table)}>
        <UserPlus size={19} /><span>Invite</span>
      </button>
    {/if}
    <button
      class="quiet"
      aria-label="Safety"
      onclick={() => ui.open(import('../../features/safety/SafetyDialog.svelte'), {})}
    >
      <Hand size={19} /><span>Safety</span>
    </button>
    <button class="quiet rules" aria-label="Rules" onclick={() => openRules(table)}>
      <BookOpen size={19} /><span>Rules</span>
    </button>
    <button class="quiet wide" aria-label="Search" title="Search (Ctrl K)" onclick={() => openSearch(table)}>
      <Search size={19} />
    </button>
    <Menu
      label="Menu"
      items={[
        table.isGm && { label: 'Invite', run: () => openInvites(table) },
        {
          label: 'People',
          run: () => openPeople(table),
        },
        { label: 'Journal', run: () => (ui.journal ??= {}) },
        { label: 'Add pictures', run: () => openPictures(table) },
        { label: 'Search', run: () => openSearch(table) },
        { label: 'Rules', run: () => openRules(table) },
        { label: 'Recap', run: () => openRecap(table) },
        { label: 'Luck', run: () => openLuck(table) },
        {
          label: 'My seat and display',
          run: () => ui.open(import('../../features/seats/MySeatDialog.svelte'), {}),
        },
        table.isGm && {
          label: 'View as…',
          run: () =>
            (ui.viewingAs = { seatId: table.seats.find(({ role }) => role === 'player')?.id ?? null }),
        },
        table.isGm && {
          label: 'Table settings',
          run: () => ui.open(import('../../features/settings/SettingsDialog.svelte'), {}),
        },
        table.isGm && {
          label: 'Spectators and streaming',
          run: () => ui.open(import('../../features/spectators/SpectatorsDialog.svelte'), {}),
        },
        table.isGm && {
          label: 'Discord',
          run: () => ui.open(import('../../features/discord/DiscordDialog.svelte'), {}),
        },
        table.isGm && {
          label: 'The next game',
          run: () => ui.open(import('../../features/sessions/ScheduleDialog.svelte'), {}),
        },
        table.isGm &&
          sessionOpen && {
            label: `End game session ${session}`,
            run: () => table.act({ type: 'session.end', number: session }),
          },
        table.isGm && {
          label: `Start game session ${session + 1}`,
          run: () => table.act({ type: 'session.start', number: session + 1 }),
        },
        table.isGm && {
          label: 'Reuse your prep',
          run: () => ui.open(import('../../features/prep/PrepDialog.svelte'), {}),
        },
        table.isGm && {
          label: 'Export or delete the table',
          run: () => ui.open(import('../../features/archives/ExportOrDeleteDialog.svelte'), {}),
        },
        {
          label: 'Shortcuts',
          run: () => openShortcuts(table),
        },
        { label: 'All my tables', run: () => (location.hash = '#/') },
      ]}
    >
      <MenuIcon size={19} /><span>Menu</span>
    </Menu>
  </Controls>
</TitleBar>

<style>
  @media (width < 1200px) {
    span {
      display: none;
    }
  }

  @media (width < 700px) {
    .wide {
      display: none;
    }
  }

  @media (width < 380px) {
    .rules {
      display: none;
    }
  }
</style>
