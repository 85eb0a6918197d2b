<script lang="ts">
  import { loadedImage } from './images.svelte';

  const { imageId, alt }: { imageId: string | null; alt: string } = $props();
  const image = loadedImage(() => imageId);
</script>

{#if image.url}<img src={image.url} {alt} draggable="false" />{/if}

<style>
  img {
    display: block;
    align-self: center;
    max-width: 100%;
    max-height: var(--picture-height, 42dvh);
    border-radius: var(--radius);
  }
</style>
