<script lang="ts">
  import { splitFormula } from '@offcuff/rules';
  import type { TableEntry } from '@offcuff/table';
  import Die from '../dice/Die.svelte';
  import { markdownTokens } from '../../ui/markdown-tokens';
  import Markdown from '../../ui/Markdown.svelte';

  const { entry }: { entry: Extract<TableEntry, { kind: 'random-table' }> } = $props();
  const others = $derived(entry.within ?? []);
  const throws = $derived([entry, ...others.flatMap((roll) => ('column' in roll ? roll : []))]);
  const within = $derived(
    others.flatMap((roll) =>
      'column' in roll ? [] : `${'dice' in roll ? roll.dice : bare(roll.formula)}: ${roll.total}`,
    ),
  );

  function bare(formula: string): string {
    const { sum, target } = splitFormula(formula);
    return (sum + target).trim();
  }
</script>

{#each entry.columns ?? [{ name: '', total: entry.total, result: entry.result }] as { name, total, result }, at (at)}
  {const dice = $derived(
    (throws[at]?.thrown ?? []).flatMap(({ sides, faces, fate }) =>
      faces.map((face) => ({ sides, fate, face: fate ? face - 2 : face })),
    ),
  )}
  <div class={name ? 'row' : 'stack tight'}>
    <div class="wrap tight">
      {#each dice as die, index (index)}<Die {...die} {index} />{/each}
      {#if dice.length > 1 || dice[0]?.face !== total}<strong class="muted">= {total}</strong>{/if}
    </div>
    <div class={{ grow: name }}>
      {#if name}<p class="small muted">{name}</p>{/if}
      <!-- A row is one line, so `- 2 to hit` is no list and `> 5 days` no quotation. -->
      {#if result !== null && markdownTokens(result)[0]?.type === 'paragraph'}
        <div class="serif"><Markdown text={result} /></div>
      {:else}
        <p class={['serif', { muted: result === null }]}>{result ?? `No row has ${total}.`}</p>
      {/if}
    </div>
  </div>
{/each}
{#if within.length > 0}<p class="small muted">Also rolled {within.join(' · ')}</p>{/if}

<style>
  p,
  .serif {
    overflow-wrap: anywhere;
  }

  .serif {
    font-size: 1.1em;
    line-height: 1.3;
  }
</style>
