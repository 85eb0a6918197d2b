<script lang="ts" generics="One extends { name: string; gist: string }">
  const { presets, onpick }: { presets: readonly One[]; onpick: (preset: One) => unknown } = $props();
</script>

<div>
  {#each presets as preset (preset)}
    <button type="button" onclick={() => onpick(preset)}>
      <span class="serif">{preset.name}</span>
      <span class="small muted">{preset.gist}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: var(--space-2);
  }

  button {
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
