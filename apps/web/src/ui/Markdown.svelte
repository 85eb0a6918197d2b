<script lang="ts">
  import type { MarkedToken, Token } from 'marked';
  import type { Snippet } from 'svelte';
  import { markdownTokens } from './markdown-tokens';
  import { onDemand } from './on-demand';

  const Link = onDemand(() => import('../features/links/Link.svelte'));

  const MAX_DEPTH = 12;
  const SAFE_LINK = /^(https?|mailto):/i;
  const TAGS = { paragraph: 'p', strong: 'strong', em: 'em', del: 'del', blockquote: 'blockquote' };

  interface Props {
    text: string;
    /** Draws each stretch of plain text, for a caller that has put markers in it. */
    words?: Snippet<[string]>;
    /** The text's tokens, from a caller that reads more than Markdown. */
    read?: Token[];
    /** By a token's type: draws it in the caller's own way. `inner` draws the tokens inside it. */
    views?: Record<string, Snippet<[token: never, inner: Snippet<[Token[], number]>, depth: number]>>;
  }

  const { text, words = asTyped, read, views }: Props = $props();
  const tokens = $derived(read ?? markdownTokens(text));
</script>

{#snippet asTyped(typed: string)}{typed}{/snippet}

<!-- Tokens become elements directly. No HTML is ever built from what a user typed. -->
{#snippet render(list: Token[], depth: number)}
  {#each list as MarkedToken[] as token, index (index)}
    {#if depth > MAX_DEPTH}{@render words(token.raw)}
    {:else if views?.[token.type]}{@render views[token.type]?.(token as never, render, depth + 1)}
    {:else if token.type === 'paragraph' || token.type === 'strong' || token.type === 'em' || token.type === 'del' || token.type === 'blockquote'}
      <svelte:element this={TAGS[token.type]}>{@render render(token.tokens, depth + 1)}</svelte:element>
    {:else if token.type === 'heading'}<p class="serif">{@render render(token.tokens, depth + 1)}</p>
    {:else if token.type === 'list'}
      <svelte:element this={token.ordered ? 'ol' : 'ul'} start={token.start || undefined}>
        {#each token.items as item, place (place)}<li>{@render render(item.tokens, depth + 1)}</li>{/each}
      </svelte:element>
    {:else if token.type === 'table'}
      <table>
        <thead>
          <tr>
            {#each token.header as cell, column (column)}<th>
                {@render render(cell.tokens, depth + 1)}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each token.rows as row, place (place)}
            <tr>
              {#each row as cell, column (column)}<td>{@render render(cell.tokens, depth + 1)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if token.type === 'link' && SAFE_LINK.test(token.href)}
      <a href={token.href} target="_blank" rel="external noopener noreferrer">
        {@render render(token.tokens, depth + 1)}
      </a>
    {:else if (token as Token).type === 'table-link'}<Link typed={token.raw} />
    {:else if token.type === 'code'}<pre>{@render words(token.text)}</pre>
    {:else if token.type === 'codespan'}<code>{@render words(token.text)}</code>
    {:else if token.type === 'br'}<br />
    {:else if token.type === 'hr'}<hr />
    {:else if token.type === 'text' && token.tokens}{@render render(token.tokens, depth + 1)}
    {:else if token.type === 'escape'}{token.text}
    {:else}{@render words(token.raw)}{/if}
  {/each}
{/snippet}

<div>{@render render(tokens, 0)}</div>

<style>
  div {
    overflow: hidden;
  }

  div > :global(* + *) {
    margin-top: var(--space-2);
  }

  div :global(:is(ul, ol)) {
    padding-left: 1.4em;
  }

  div :global(blockquote) {
    padding-left: var(--space-3);
    border-left: 2px solid var(--edge);
    color: var(--muted);
  }

  pre,
  code {
    padding: 0 var(--space-1);
    border-radius: 0.3rem;
    background: var(--hover);
    font-size: 0.9em;
    white-space: pre-wrap;
  }

  table {
    border-collapse: collapse;
    font-size: var(--text-s);
  }

  th,
  td {
    padding: var(--space-1) var(--space-3) var(--space-1) 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }
</style>
