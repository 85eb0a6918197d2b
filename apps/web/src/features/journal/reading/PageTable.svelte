<script lang="ts">
  import type { Token, Tokens } from 'marked';
  import type { Snippet } from 'svelte';

  interface Props {
    token: Tokens.Table;
    /** The title of its page. */
    title: string;
    /** Its Markdown, as it was typed. */
    text: string;
    /** Its page or its passage is the GM's alone. */
    isSecret: boolean;
    cell: Snippet<[Token[]]>;
  }

  const { token, title, cell }: Props = $props();
</script>

<div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="scroller" role="group" aria-label="A table in {title}" tabindex="0">
    <table>
      <thead>
        <tr>
          {#each token.header as { text: words, tokens, align }, column (column)}
            <svelte:element this={words ? 'th' : 'td'} style:text-align={align}>
              {@render cell(tokens)}
            </svelte:element>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each token.rows as row, place (place)}
          <tr>
            {#each row as { text: words, tokens, align }, column (column)}
              <td class={{ long: words.length > 30 }} style:text-align={align}>{@render cell(tokens)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .scroller {
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline-offset: -2px;
  }

  table {
    min-width: 100%;
    border-collapse: collapse;
    font-size: 0.94rem;
  }

  thead {
    background: var(--card);
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  th,
  td {
    padding: 0.4rem var(--space-3);
    text-align: left;
    vertical-align: top;
  }

  .long {
    min-width: 12rem;
  }
</style>
