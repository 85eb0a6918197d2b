<script lang="ts">
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import { statlineOf } from '@offcuff/rules/grim/statline';
  import Meter from '../../../ui/Meter.svelte';
  import { useGrim } from '../table';

  const { character }: { character: GrimCharacter } = $props();
  const table = useGrim();
  const { resolve, maxResolve } = $derived(statlineOf(character, table));
  const { temporary } = $derived(character);
</script>

<div class="row small">
  <Meter value={resolve} of={maxResolve} extra={temporary} />
  <span class="figure">
    Resolve <strong>{resolve}</strong>/{maxResolve}{temporary > 0 ? ` +${temporary}` : ''}
  </span>
</div>

<style>
  .figure {
    flex: none;
  }
</style>
