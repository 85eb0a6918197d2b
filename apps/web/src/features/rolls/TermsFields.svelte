<script lang="ts">
  import type { Character } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import { useTable } from '../../state/context';

  interface Props {
    terms: unknown;
    hidden: boolean;
    roller?: Character | undefined;
  }

  let { terms = $bindable(), hidden = $bindable(), roller }: Props = $props();
  const table = useTable();
  const { composer } = table.game;
  const hideable = $derived(table.isGm && composer.hideable(terms));

  /** The tick is remembered while a kind of roll that has nothing to hide is chosen. */
  let ticked = $state(untrack(() => hidden));

  $effect(() => {
    hidden = hideable && ticked;
  });
</script>

<composer.Terms bind:terms {roller} />
{#if hideable}<label class="check">
    <input type="checkbox" bind:checked={ticked} /> Keep the difficulty hidden
  </label>{/if}
