<script lang="ts">
  import Markdown from '../../ui/Markdown.svelte';
  import type { Rule } from './parse';

  interface Props {
    rule: Rule;
    current: boolean;
    onfollow: (id: string) => void;
  }

  const { rule, current, onfollow }: Props = $props();
  const id = $props.id();
</script>

<article class="stack" aria-labelledby={id} aria-current={current} tabindex="-1">
  <h4 {id} class="serif">{rule.title}</h4>
  <Markdown text={rule.text} />
  {#if rule.related.length > 0}
    <p class="wrap tight small muted">
      See also
      {#each rule.related as other (other.id)}
        <button type="button" class="chip" onclick={() => onfollow(other.id)}>{other.title}</button>
      {/each}
    </p>
  {/if}
</article>

<style>
  article {
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    outline: none;
    scroll-margin-top: var(--space-2);
  }

  article[aria-current='true'] {
    background: color-mix(in srgb, var(--accent) 9%, var(--card));
    box-shadow: inset 3px 0 var(--accent);
  }

  h4 {
    font-size: var(--text-l);
  }

  /* The pages use bold for nothing but the marks. */
  article :global(strong) {
    color: var(--accent);
  }

  button {
    font-size: inherit;
  }
</style>
