<script lang="ts">
  import type { Character } from '@offcuff/rules';
  import { useTable } from '../table/context';

  interface Props {
    terms: unknown;
    hidden: boolean;
    roller?: Character | undefined;
  }

  let { terms = $bindable(), hidden = $bindable(), roller }: Props = $props();
  const table = useTable();
  const { composer } = table.game;
  const hideable = $derived(table.isGm && composer.hideable(terms));

  $effect(() => {
    if (!hideable) hidden = false;
  });
</script>

<composer.Terms bind:terms {roller} />
{#if hideable}<label class="check">
    <input type="checkbox" bind:checked={hidden} /> Keep the difficulty hidden
  </label>{/if}
