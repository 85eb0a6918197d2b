<script lang="ts">
  import { useTable } from '../../state/context';

  const table = useTable();
</script>

<span role="status">
  {#if table.status === 'offline'}
    <span class="small mixed"> Reconnecting… </span>
  {:else if table.unsent > 0}
    <span class="small mixed slow">Sending {table.unsent}…</span>
  {/if}
</span>

<style>
  /* A command that is answered promptly should not make anything flicker. */
  .slow {
    animation: wait 1.5s step-end;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .slow {
      animation: wait 1.5s step-end !important;
    }
  }
</style>
