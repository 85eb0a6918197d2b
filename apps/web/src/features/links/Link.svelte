<script lang="ts">
  import { linksIn, wordsOfLink } from '@offcuff/table';
  import { useFollowing, useTable } from '../../state/context';
  import { KIND_NAMES, useTargets } from './targets.svelte';

  interface Props {
    /** As it was written: `[[Target#Heading|words]]` or `[words](Target.md)`. */
    typed: string;
    /** The page that it is written in. */
    from?: { id: string; folder: string } | undefined;
    /** With this, a link that leads nowhere offers to make a page of that name. */
    onmake?: ((target: string) => unknown) | undefined;
  }

  const { typed, from, onmake }: Props = $props();
  const table = useTable();
  const follow = useFollowing();
  const targets = useTargets(table);
  const [link] = $derived(linksIn(typed));
  const words = $derived(link ? wordsOfLink(link) : typed);
  const found = $derived(link && targets.find(link.target || (from?.id ?? ''), from?.folder));
  /** An id is no name for a new page. */
  const makeable = $derived(onmake && link?.target && !/^\.\/\w+$/.test(link.target));

  function press(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    if (found) follow?.(found, link?.heading);
    else if (link) onmake?.(link.target);
  }
</script>

<!-- A button could not wrap with its sentence, and there is no address for an anchor to have. -->
{#if found ?? makeable}<span
    role="link"
    tabindex="0"
    class={{ missing: !found }}
    title={found ? `${KIND_NAMES[found.kind]}: ${found.title}` : 'Make this page'}
    onclick={press}
    onkeydown={(event) => event.key === 'Enter' && press(event)}
  >
    {words}
  </span>{:else}{words}{/if}

<style>
  span {
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 0.15em;
    cursor: pointer;
  }

  .missing {
    color: var(--muted);
    text-decoration-style: dashed;
  }

  /* Padding on a line of text makes a larger target without moving anything. */
  @media (pointer: coarse) {
    span {
      padding-block: 0.3em;
    }
  }
</style>
