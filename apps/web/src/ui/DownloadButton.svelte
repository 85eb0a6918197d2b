<script lang="ts">
  import DownloadIcon from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import { download } from '../browser/files';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';
  import { useTable } from '../state/context';

  const { route, children }: { route: string; children: Snippet } = $props();
  const { credentials } = useTable();
  const action = new Action();
</script>

<button
  type="button"
  aria-disabled={action.busy}
  onclick={() => action.run(() => download(credentials, route))}
>
  <DownloadIcon size={17} />
  {#if action.busy}Fetching…{:else}{@render children()}{/if}
</button>
<Problem text={action.problem} />
