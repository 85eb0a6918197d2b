<script lang="ts">
  import { useTable } from '../../../state/context';

  const { desk } = useTable();
</script>

{#if desk.uploaded !== undefined}
  <label class="wrap small" role="status">
    {#if desk.uploaded < 1}
      Sending the map… <progress value={desk.uploaded}></progress>
    {:else}
      Cutting the map into tiles… <progress></progress>
    {/if}
  </label>
{/if}
