<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import User from '@lucide/svelte/icons/user';
  import Users from '@lucide/svelte/icons/users';
  import { useTable } from '../../state/context';
  import { isGmsAlone, readersOf, type SeenPage } from './pages';

  const { page, labelled = false }: { page: SeenPage; labelled?: boolean } = $props();
  const table = useTable();
  const Icon = $derived(page.readers === 'table' ? Users : isGmsAlone(table, page) ? EyeOff : User);
</script>

{#if labelled}
  {const label = $derived(readersOf(table, page))}
  <span class="row" role="img" aria-label={label} title={label}><Icon size={15} /></span>
{:else}
  <Icon size={15} />
{/if}
