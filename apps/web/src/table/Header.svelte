<script lang="ts">
  import MenuIcon from '@lucide/svelte/icons/menu';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Presence from '../seats/Presence.svelte';
  import Menu from '../ui/Menu.svelte';
  import { useTable } from './context';
  import { openInvites, openPeople, openShortcuts } from './dialogs';
  import TitleBar from './TitleBar.svelte';

  const table = useTable();
  const { desk } = table;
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
  <Menu
    label="Menu"
    items={[
      {
        label: 'People',
        run: () => {
          openPeople(table);
        },
      },
      { label: 'My seat and display', run: () => desk.open(import('../seats/MySeatDialog.svelte'), {}) },
      table.isGm && {
        label: 'Table settings',
        run: () => desk.open(import('../settings/SettingsDialog.svelte'), {}),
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
