<script lang="ts">
  import type { Figure } from '@offcuff/rules';
  import Nameplate from './Nameplate.svelte';

  const { figure }: { figure: Figure } = $props();
</script>

<section class="card" aria-label={figure.name}><Nameplate character={figure} /></section>
