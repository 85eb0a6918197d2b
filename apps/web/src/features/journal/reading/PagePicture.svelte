<script lang="ts">
  import { loadedImage } from '../../images/images.svelte';
  import type { SeenPage } from '../pages';
  import { whenInView } from './in-view';

  const { mark, pictures }: { mark: { name: string; shown: string }; pictures: SeenPage['pictures'] } =
    $props();
  const imageId = $derived(pictures.findLast(({ name }) => name === mark.name)?.imageId ?? null);
  /** After the name come any words for it, and a width, as in `|The keep|300` or `|300x200`. */
  const [, words = '', width] = $derived(/^(.*?)(?:(?:^|\|)\s*(\d{1,4})(?:x\d+)?)?$/.exec(mark.shown) ?? []);
  const fileName = $derived(mark.name.split('/').at(-1));
  /** A page may have hundreds of pictures, so each is fetched when it comes into view. */
  let isNear = $state(false);
  const image = loadedImage(() => (isNear ? imageId : null));
</script>

{#if image.url}
  <img src={image.url} alt={words || fileName} {width} />
{:else if imageId}
  <span class="coming muted small" {@attach whenInView(() => (isNear = true))}>{words || fileName}</span>
{:else}
  <span class="tag">Missing picture: {fileName}</span>
{/if}

<style>
  img,
  .coming {
    max-width: 100%;
    border-radius: var(--radius);
    vertical-align: bottom;
  }

  .coming {
    display: inline-block;
    padding: var(--space-6);
    background: var(--hover);
  }
</style>
