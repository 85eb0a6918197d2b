<script lang="ts">
  import type { Token, Tokens } from 'marked';
  import type { Snippet } from 'svelte';
  import TableRoll from '../../random-tables/TableRoll.svelte';

  interface Props {
    token: Tokens.Table;
    /** The title of its page. */
    title: string;
    /** Its Markdown, as it was typed. */
    text: string;
    /** It is rolled in secret, unless the roller asks otherwise. */
    isSecret: boolean;
    cell: Snippet<[Token[]]>;
  }

  const { token, title, text, isSecret, cell }: Props = $props();
  let rolled = $state.raw<number[]>([]);
</script>

<div>
  <TableRoll {text} {title} {isSecret} onrolled={(rows: number[]) => (rolled = rows)} />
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
          <tr aria-current={rolled.includes(place) || undefined}>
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

  [aria-current] {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
    box-shadow: inset 3px 0 var(--accent);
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
