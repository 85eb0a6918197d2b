<script lang="ts">
  import type { GameInfo } from '@offcuff/rules';

  const { info }: { info: GameInfo } = $props();
</script>

<p>
  {#if info.credit.url}<a href={info.credit.url} target="_blank" rel="external noreferrer">
      {info.name}
    </a>{:else}{info.name}{/if}
  is {info.credit.text}.
</p>

<style>
  a {
    color: inherit;
  }
</style>
