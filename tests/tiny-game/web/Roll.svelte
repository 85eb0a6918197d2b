<script lang="ts">
  import OutcomeLine from '../../../apps/web/src/features/rolls/OutcomeLine.svelte';
  import Sum from '../../../apps/web/src/features/rolls/Sum.svelte';

  const { roll } = $props();
</script>

<Sum side={roll.own} />
<OutcomeLine title={roll.lit ? 'Lit' : 'Dark'} detail="" tone={roll.lit ? 'good' : 'bad'} />
