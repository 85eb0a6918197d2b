<script lang="ts">
  import { useTable } from '../../../state/context';

  const { ui } = useTable();
</script>

{#if ui.uploaded !== undefined}
  <label class="wrap small" role="status">
    {#if ui.uploaded < 1}
      Sending the map… <progress value={ui.uploaded}></progress>
    {:else}
      Cutting the map into tiles… <progress></progress>
    {/if}
  </label>
{/if}
