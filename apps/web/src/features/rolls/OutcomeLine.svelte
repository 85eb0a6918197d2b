<script lang="ts">
  import type { Outcome } from '@offcuff/rules';
  const { title, detail, tone }: Outcome = $props();
</script>

<p><strong class={['serif', tone]}>{title}</strong> <span class="small muted">{detail}</span></p>

<style>
  strong {
    margin-right: 0.15em;
    font-size: 1.3em;
  }
</style>
