<script lang="ts">
  import { splitFormula } from '@offcuff/rules';
  import type { TableEntry } from '@offcuff/table';
  import Die from '../dice/Die.svelte';
  import { markdownTokens } from '../../ui/markdown-tokens';
  import Markdown from '../../ui/Markdown.svelte';

  const { entry }: { entry: Extract<TableEntry, { kind: 'random-table' }> } = $props();
  const dice = $derived(
    entry.thrown.flatMap(({ sides, faces, fate }) =>
      faces.map((face) => ({ sides, fate, face: fate ? face - 2 : face })),
    ),
  );
  const within = $derived(
    entry.within?.map((roll) => `${'dice' in roll ? roll.dice : bare(roll.formula)}: ${roll.total}`),
  );

  function bare(formula: string): string {
    const { sum, target } = splitFormula(formula);
    return (sum + target).trim();
  }
</script>

<div class="wrap tight">
  {#each dice as die, index (index)}<Die {...die} {index} />{/each}
  {#if dice.length > 1 || dice[0]?.face !== entry.total}<strong class="muted">= {entry.total}</strong>{/if}
</div>
<!-- A row is one line, so `- 2 to hit` is no list and `> 5 days` no quotation. -->
{#if entry.result !== null && markdownTokens(entry.result)[0]?.type === 'paragraph'}
  <div class="serif"><Markdown text={entry.result} /></div>
{:else}
  <p class={['serif', { muted: entry.result === null }]}>{entry.result ?? `No row has ${entry.total}.`}</p>
{/if}
{#if within}<p class="small muted">Also rolled {within.join(' · ')}</p>{/if}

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
