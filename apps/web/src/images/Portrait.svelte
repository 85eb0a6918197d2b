<script lang="ts">
  import Avatar from '../seats/Avatar.svelte';
  import { useTable } from '../table/context';
  import { imageUrl } from './image-urls';

  interface Props {
    character: { name: string; portrait: string | null };
    color: string;
  }

  const { character, color }: Props = $props();
  const table = useTable();
  const imageId = $derived(character.portrait);
  let loaded = $state.raw<{ imageId: string; url: string }>();

  // Runs again on reconnecting, which retries a fetch that failed.
  $effect(() => {
    const wanted = imageId;
    if (wanted === null || table.status !== 'live') return;
    void imageUrl(table.credentials, wanted).then((url) => {
      if (url && wanted === imageId) loaded = { imageId: wanted, url };
    });
  });
</script>

{#if loaded?.imageId === imageId}
  <img src={loaded.url} alt="" draggable="false" style:border-color={color} />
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
