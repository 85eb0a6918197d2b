<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';

  interface Props extends Pick<SVGAttributes<SVGElement>, 'role' | 'aria-label'> {
    icon: { node: [tag: string, attributes: Record<string, string>][] };
    size?: number;
  }

  const { icon, size = 24, role, 'aria-label': label }: Props = $props();
</script>

<!-- The build draws Lucide's icons with this. Lucide's own, with all its options, took a quarter of a table's first drawing. -->
<svg
  width={size}
  height={size}
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
  {role}
  aria-label={label}
  aria-hidden={label === undefined}
>
  {#each icon.node as [tag, attributes], index (index)}
    {#if tag === 'path'}
      <path d={attributes.d} />
    {:else}
      <svelte:element this={tag} {...attributes} />
    {/if}
  {/each}
</svg>
