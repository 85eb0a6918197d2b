<script lang="ts">
  import Outcome from '../../../apps/web/src/features/rolls/Outcome.svelte';
  import Sum from '../../../apps/web/src/features/rolls/Sum.svelte';

  const { roll } = $props();
</script>

<Sum side={roll.own} />
<Outcome title={roll.lit ? 'Lit' : 'Dark'} detail="" tone={roll.lit ? 'good' : 'bad'} />
