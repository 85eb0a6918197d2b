<script lang="ts">
  import { verdictOf, type FormulaResult } from '@offcuff/rules';

  const { result }: { result: FormulaResult } = $props();
</script>

{#if verdictOf(result)}<p class={['serif', result.success ? 'good' : 'bad']}>
    {result.success ? 'Success' : 'Failure'}
  </p>{/if}
