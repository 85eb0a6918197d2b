<script lang="ts">
  import type { Token } from 'marked';
  import type { Snippet } from 'svelte';
  import type { PageToken } from './page-tokens';

  interface Props {
    token: Extract<PageToken, { type: 'callout' }>;
    /** A secret passage has a frame already. */
    isBare: boolean;
    draw: Snippet<[Token[]]>;
  }

  const TONES = {
    bad: ['danger', 'error', 'failure', 'fail', 'bug', 'missing'],
    mixed: ['warning', 'caution', 'attention', 'question', 'help'],
    good: ['tip', 'hint', 'success', 'check', 'done'],
    muted: ['quote', 'cite'],
  };
  const { token, isBare, draw }: Props = $props();
  const { kind, fold, title, tokens } = $derived(token);
  const tone = $derived(Object.entries(TONES).find(([, kinds]) => kinds.includes(kind))?.[0] ?? 'steel');
</script>

{#snippet name()}
  {#if title.length > 0}{@render draw(title)}{:else}<span class="kind">{kind}</span>{/if}
{/snippet}

{#if fold && !isBare}
  <details class="callout" open={fold === '+'} style:--tone="var(--{tone})">
    <summary>{@render name()}</summary>
    <div class="body">{@render draw(tokens)}</div>
  </details>
{:else}
  <div class={{ callout: !isBare }} style:--tone={isBare ? undefined : `var(--${tone})`}>
    {#if !isBare || title.length > 0}<p class="title">{@render name()}</p>{/if}
    <div class="body">{@render draw(tokens)}</div>
  </div>
{/if}

<style>
  .callout {
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--tone);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--card);
  }

  details.callout:not([open]) {
    padding-bottom: 0;
  }

  details.callout {
    padding-top: 0;
  }

  summary,
  .title {
    color: var(--tone, inherit);
    font-size: 1em;
    font-weight: 700;
  }

  .kind {
    text-transform: capitalize;
  }

  .body > :global(* + *) {
    margin-top: var(--space-2);
  }
</style>
