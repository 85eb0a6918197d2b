<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Presence from '../seats/Presence.svelte';
  import Menu from '../ui/Menu.svelte';
  import { useTable } from './context';
  import { openInvites, openPeople } from './dialogs';
  import { openShortcuts } from './shortcuts';
  import TitleBar from './TitleBar.svelte';

  const table = useTable();
  const { desk } = table;
  const { session, sessionOpen } = $derived(table.record);

  function openRules(): void {
    void desk.open(import('../reference/RulesDialog.svelte'), {});
  }
</script>

<TitleBar>
  <Presence />
  {#if table.isGm}
    <button
      class="quiet"
      aria-label="Invite"
      onclick={() => {
        openInvites(table);
      }}
    >
      <UserPlus size={19} /><span>Invite</span>
    </button>
  {/if}
  <button class="quiet rules" aria-label="Rules" onclick={openRules}>
    <BookOpen size={19} /><span>Rules</span>
  </button>
  <Menu
    label="Menu"
    items={[
      { label: 'Rules', run: openRules },
      {
        label: 'People',
        run: () => {
          openPeople(table);
        },
      },
      { label: 'Luck', run: () => desk.open(import('../dice/luck/LuckDialog.svelte'), {}) },
      { label: 'My seat and display', run: () => desk.open(import('../seats/MySeatDialog.svelte'), {}) },
      table.isGm && {
        label: 'View as…',
        run: () =>
          (desk.viewingAs = { seatId: table.seats.find(({ role }) => role === 'player')?.id ?? null }),
      },
      table.isGm && {
        label: 'Table settings',
        run: () => desk.open(import('../settings/SettingsDialog.svelte'), {}),
      },
      table.isGm &&
        sessionOpen && {
          label: `End game session ${session}`,
          run: () => table.act({ type: 'session.end' }),
        },
      table.isGm && {
        label: `Start game session ${session + 1}`,
        run: () => table.act({ type: 'session.start' }),
      },
      {
        label: 'Shortcuts',
        run: () => {
          openShortcuts(table);
        },
      },
      { label: 'All my tables', run: () => (location.hash = '#/') },
    ]}
  >
    <MenuIcon size={19} /><span>Menu</span>
  </Menu>
</TitleBar>

<style>
  @media (width < 700px) {
    span {
      display: none;
    }
  }
</style>
