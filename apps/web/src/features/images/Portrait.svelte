<script lang="ts">
  import Avatar from '../seats/Avatar.svelte';
  import { loadedImage } from './images.svelte';

  interface Props {
    character: { name: string; portrait: string | null };
    color: string;
  }

  const { character, color }: Props = $props();
  const image = loadedImage(() => character.portrait);
</script>

{#if image.url}
  <img src={image.url} alt="" draggable="false" style:border-color={color} />
{:else}
  <Avatar name={character.name} {color} />
{/if}

<style>
  img {
    flex: none;
    width: var(--avatar, 1.9rem);
    height: var(--avatar, 1.9rem);
    border: 2px solid;
    border-radius: 50%;
    background: var(--hover);
  }
</style>
