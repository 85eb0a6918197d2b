<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import Tv from '@lucide/svelte/icons/tv';
  import { prefer, preferences } from '../../browser/preferences.svelte';
  import { isOnTv, switchTv } from '../../browser/tv';
  import { useTable } from '../../state/context';
  import { openLuck, openRecap, openRules, openSearch } from '../../features/dialogs';
  import JournalButton from '../../features/journal/JournalButton.svelte';
  import TitleBar from '../table/TitleBar.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { onDemand } from '../../ui/on-demand';

  const TvOptions = onDemand(() => import('../../features/maps/TvOptions.svelte'));

  const table = useTable();
  const tv = isOnTv();

  function switchTheme(): void {
    const dark = matchMedia('(prefers-color-scheme: dark)').matches;
    const { theme } = document.documentElement.dataset;
    prefer({ theme: theme === 'dark' || (theme === 'system' && dark) ? 'light' : 'dark' });
  }
</script>

<TitleBar>
  <p class="row tight muted"><Eye size={18} /> {table.presence.spectators} watching</p>
  {#if table.settings.galleryJournal && !tv}<JournalButton />{/if}
  {#if tv && table.map}
    <TvOptions />
    <button
      class="quiet"
      aria-pressed={!preferences.tvPanels}
      onclick={() => prefer({ tvPanels: !preferences.tvPanels })}
    >
      Map alone
    </button>
  {/if}
  {#if !table.isViewAs}
    <button class="quiet tv" onclick={() => switchTv(!tv)}>
      <Tv size={19} />{tv ? 'Leave TV mode' : 'TV mode'}
    </button>
    {#if !tv}
      <Menu
        label="Menu"
        items={[
          { label: 'Search', run: () => openSearch(table) },
          { label: 'Recap', run: () => openRecap(table) },
          { label: 'Luck', run: () => openLuck(table) },
          { label: 'Rules', run: () => openRules(table) },
          { label: 'Switch light and dark', run: switchTheme },
          {
            label: `Turn the dice’s sound ${preferences.sound ? 'off' : 'on'}`,
            run: () => prefer({ sound: !preferences.sound }),
          },
        ]}
      >
        <MenuIcon size={19} />
      </Menu>
    {/if}
  {/if}
</TitleBar>

<style>
  p {
    flex: none;
    padding-right: var(--space-2);
  }

  @media (width < 900px) {
    :global(:root:not([data-tv])) .tv {
      display: none;
    }
  }
</style>
