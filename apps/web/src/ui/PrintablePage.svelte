<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** Controls beside the print button, which are not printed. */
    tools?: Snippet;
    children: Snippet;
  }

  const { title, onclose, tools, children }: Props = $props();
</script>

<!-- A page to read, which is all that prints while it is open. -->
<Dialog {title} wide {onclose}>
  <div class="tools wrap">
    {@render tools?.()}
    <button onclick={() => print()}><Printer size={17} /> Print</button>
  </div>
  <article class="stack" data-paper>{@render children()}</article>
</Dialog>

<style>
  article {
    gap: var(--space-4);
    padding: clamp(1rem, 4vw, 2.5rem);
    border-radius: var(--radius);
    background: var(--card);
  }

  @page {
    margin: 18mm;
  }

  @media print {
    :global(:root:has([data-paper])) {
      color-scheme: light !important;
    }

    :global(body:has([data-paper])) {
      min-height: 0;
      background: none;
    }

    :global(body:has([data-paper]) :is(.screen, dialog > :first-child)),
    :global(dialog:has([data-paper])::backdrop),
    .tools {
      display: none !important;
    }

    :global(dialog:has([data-paper])),
    :global(dialog:has([data-paper]) > :last-child) {
      position: absolute !important;
      display: block !important;
      width: 100% !important;
      max-height: none !important;
      margin: 0 !important;
      padding: 0 !important;
      overflow: visible !important;
      border: 0 !important;
      background: none !important;
      box-shadow: none !important;
    }

    article {
      padding: 0;
      background: none;
      print-color-adjust: exact;
    }
  }
</style>
