import { useTable } from '../../state/context';
import { imageUrl } from './image-urls';

/** For a component: the address of an image, once it has been fetched. */
export function loadedImage(imageId: () => string | null): { readonly url: string | undefined } {
  const table = useTable();
  const wanted = $derived(imageId());
  let loaded = $state.raw<{ id: string; url: string }>();

  // Runs again on reconnecting, which retries a fetch that failed.
  $effect(() => {
    const id = wanted;
    if (id === null || table.status !== 'live') return;
    void imageUrl(table.credentials, id).then((url) => {
      if (url && id === wanted) loaded = { id, url };
    });
  });

  return {
    get url(): string | undefined {
      return loaded?.id === wanted ? loaded.url : undefined;
    },
  };
}
