<script lang="ts">
  import NumberRow from '../../../apps/web/src/ui/NumberRow.svelte';

  let { blueprint = $bindable() } = $props();
</script>

<NumberRow label="Nerve" max={3} bind:value={blueprint.plan.nerve} />
