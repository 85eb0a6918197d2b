<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import type { Snippet } from 'svelte';
  import QrCode from './QrCode.svelte';

  interface Props {
    title: string;
    help: string;
    link: string;
    children?: Snippet;
  }

  const { title, help, link, children }: Props = $props();
  let field = $state<HTMLInputElement>();
  let copied = $state('');

  async function copy(): Promise<void> {
    field?.select();
    try {
      await navigator.clipboard.writeText(link);
      copied = link;
    } catch {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only way on a page served over plain HTTP
      if (document.execCommand('copy')) copied = link;
    }
  }
</script>

<section class="card" aria-label={title}>
  <div class="stack tight">
    <h3>{title}</h3>
    <p class="small muted">{help}</p>
  </div>
  <QrCode text={link} label="QR code: {title}" />
  <div class="link wrap">
    <input bind:this={field} readonly value={link} aria-label={title} onfocus={() => field?.select()} />
    <button class="primary" onclick={copy} aria-live="polite">
      {#if copied === link}<Check size={17} /> Copied{:else}<Copy size={17} /> Copy link{/if}
    </button>
    {@render children?.()}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-3);
    padding: var(--space-4);
  }

  h3 {
    font-size: var(--text-l);
  }

  .link {
    grid-column: 1 / -1;
  }
</style>
