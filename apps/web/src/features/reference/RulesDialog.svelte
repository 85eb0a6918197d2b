<script lang="ts">
  import { counted } from '@offcuff/rules';
  import { tick } from 'svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Markdown from '../../ui/Markdown.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Credit from './Credit.svelte';
  import { MARKS, referenceOf, type Rule } from './parse';
  import RuleCard from './RuleCard.svelte';
  import { searchRules } from './search';

  const { rule, onclose }: DialogProps & { rule?: string } = $props();
  const table = useTable();

  let rules = $state.raw<Rule[]>();
  let problem = $state('');
  let query = $state('');
  let current = $state<string>();
  let pane = $state<HTMLElement>();
  const searching = $derived(query.trim() !== '');
  const shown = $derived(searchRules(rules ?? [], query));

  async function show(id: string): Promise<void> {
    query = '';
    current = id;
    await tick();
    const card = pane?.querySelector<HTMLElement>('[aria-current=true]');
    card?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: 'start' });
  }

  async function load(options: object): Promise<void> {
    try {
      const loaded = referenceOf(await table.game.rules(options));
      const isFirst = !rules;
      rules = loaded;
      if (isFirst && rule !== undefined) await show(rule);
    } catch {
      problem = 'The rules could not be loaded. Check your connection, then reload the page.';
    }
  }

  // A defined game can change while its rules are being read.
  $effect(() => void load(table.options));
</script>

<!-- The accent colour is set again, because a rule link mounts this dialog outside the table's root element. -->
<div style:display="contents" style:--accent={table.listing.accent}>
  <Dialog title="{table.info.name} rules" wide {onclose}>
    <div class="reference stack">
      <!-- On a phone, focus would raise the keyboard over the rules. -->
      <input
        type="search"
        aria-label="Search the rules"
        placeholder="Search the rules"
        data-first={rule === undefined && matchMedia('(pointer: fine)').matches ? '' : undefined}
        bind:value={query}
        oninput={() => pane?.scrollTo(0, 0)}
      />
      <p class={['muted', { unseen: shown.length > 0 || !searching }]} role="status">
        {#if rules && searching}
          {shown.length > 0
            ? `${counted(shown.length, 'rule')} found.`
            : 'No rule says that. Try fewer words.'}
        {/if}
      </p>
      <Problem text={problem} />
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
      <section class="pane" aria-label="Rules" aria-busy={!rules && !problem} tabindex="0" bind:this={pane}>
        {#each shown as one, place (one.id)}
          {#if one.chapter !== shown[place - 1]?.chapter}<h3 class="eyebrow">{one.chapter}</h3>{/if}
          <RuleCard rule={one} current={one.id === current} onfollow={(id: string) => void show(id)} />
        {/each}
      </section>
      <footer class="small muted">
        <details>
          <summary>What Ruling, Option and House mean</summary>
          <Markdown text={MARKS} />
        </details>
        <Credit info={table.info} />
      </footer>
    </div>
  </Dialog>
</div>

<style>
  /* As tall as the dialog allows, so that it keeps its size while a search narrows the list. */
  div.reference {
    flex: 0 1 100dvh;
    gap: var(--space-2);
    min-height: 16rem;
  }

  section.pane {
    flex: 1 1 0;
    margin-inline: calc(-1 * var(--space-3));
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -2px;
  }

  h3 {
    padding: var(--space-3) var(--space-3) var(--space-1);
  }

  footer {
    border-top: 1px solid var(--line);
  }

  details[open] {
    margin-bottom: var(--space-2);
  }
</style>
