<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const { size, data } = $derived(encode(text, { border: 3 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={path} />
</svg>

<style>
  /* Dark on light in both themes, or some cameras cannot read it. */
  svg {
    width: 8.5rem;
    border-radius: var(--radius);
    background: var(--ivory);
    fill: var(--pip);
  }
</style>
