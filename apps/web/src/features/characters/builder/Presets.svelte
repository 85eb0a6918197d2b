<script lang="ts" generics="One extends { name: string; gist: string }">
  import type { Snippet } from 'svelte';

  interface Props {
    presets: readonly One[];
    onpick: (preset: One) => unknown;
    /** This draws a second action beside each preset. */
    beside?: Snippet<[One]>;
  }

  const { presets, onpick, beside }: Props = $props();
</script>

<ul class="plain">
  {#each presets as preset (preset)}
    <li>
      <button type="button" onclick={() => onpick(preset)}>
        <span class="serif">{preset.name}</span>
        <span class="small muted">{preset.gist}</span>
      </button>{@render beside?.(preset)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: var(--space-2);
  }

  li {
    display: flex;
  }

  button {
    flex: 1;
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-color: var(--line);
    background: var(--card);
    font-weight: 400;
    text-align: left;
  }

  button:hover {
    border-color: var(--accent);
  }
</style>
