<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import PageParts from './PageParts.svelte';

  const props: Omit<ComponentProps<typeof PageParts>, 'passage' | 'secretAt'> = $props();
</script>

<!-- A secret passage may be as long as a page, so it is drawn a part at a time too. -->
<PageParts {...props}>
  {#snippet passage(text, start)}<PageParts
      page={props.page}
      {text}
      copy={props.copy}
      secretAt={start}
    />{/snippet}
</PageParts>
