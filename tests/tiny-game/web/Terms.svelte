<script lang="ts">
  import NumberRow from '../../../apps/web/src/ui/NumberRow.svelte';

  let { terms = $bindable() } = $props();
</script>

<NumberRow label="The dark" min={1} max={9} bind:value={terms.dark} />
