<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useGrin } from '../table';

  const table = useGrin();
</script>

<section class="stack tight" aria-label="Rumours">
  <h2 class="eyebrow">Rumours</h2>
  {#each table.board.rumours as { id: rumourId, text, revealed } (rumourId)}
    <div class={['card row', { withheld: !revealed }]}>
      <p class="grow"><em>{text}</em></p>
      {#if table.isGm}
        {#if !revealed}<button onclick={() => table.act({ type: 'wicked-grin.rumour.tell', rumourId })}>
            Reveal
          </button>{/if}
        <button
          class="quiet"
          aria-label="Forget this rumour"
          onclick={() => table.act({ type: 'wicked-grin.rumour.tell', rumourId, forget: true })}
        >
          <X size={18} />
        </button>
      {/if}
    </div>
  {/each}
</section>
