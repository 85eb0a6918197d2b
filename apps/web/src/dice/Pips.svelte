<script lang="ts">
  interface Props {
    filled: number;
    of: number;
    /** How many of the empty ones were spent, not lost. */
    spent?: number;
    what?: string;
  }

  const MOST_DRAWN = 10;
  const { filled, of, spent = 0, what = 'dice' }: Props = $props();
</script>

<span class="pips" role="img" aria-label="{filled} of {of} {what}">
  {#if of > MOST_DRAWN}
    {filled}/{of}
  {:else}
    {#each { length: of }, index (index)}<i class={{ filled: index < filled, spent: index >= of - spent }}
      ></i>{/each}
  {/if}
</span>

<style>
  .pips {
    display: inline-flex;
    flex: none;
    gap: 0.2em;
    font-weight: 700;
  }

  i {
    width: 0.72em;
    height: 0.72em;
    border: 1.5px solid var(--edge);
    border-radius: 0.2em;
    transition: background 0.4s;
  }

  .filled {
    border-color: var(--accent);
    background: var(--accent);
  }

  .spent {
    border-style: dotted;
    border-radius: 50%;
  }
</style>
