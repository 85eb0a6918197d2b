<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Token, Tokens } from 'marked';
  import { untrack, type Snippet } from 'svelte';
  import { useTable } from '../../../state/context';
  import Markdown from '../../../ui/Markdown.svelte';
  import Link from '../../links/Link.svelte';
  import NamingDialog from '../NamingDialog.svelte';
  import type { PageCopy } from '../page-copy.svelte';
  import { mayWrite, type SeenPage } from '../pages';
  import Callout from './Callout.svelte';
  import { pageTokens, type PageToken } from './page-tokens';
  import PagePicture from './PagePicture.svelte';
  import PageTable from './PageTable.svelte';
  import { MARKER, unmarked, type Mark, type Part } from './parts';

  interface Props {
    page: SeenPage;
    part: Part;
    copy: PageCopy | undefined;
    /** For a part of a secret passage: where that starts in its page. */
    secretAt: number | undefined;
    /** Draws what a secret passage holds. */
    passage: Snippet<[text: string, start: number]> | undefined;
  }

  type Inner = Snippet<[Token[], number]>;
  type Own<Type> = Extract<PageToken, { type: Type }>;

  const { page, part, copy, secretAt, passage }: Props = $props();
  const table = useTable();
  const { id, folder } = $derived(page);
  const from = $derived({ id, folder });
  const isSecret = $derived(secretAt !== undefined || page.readers !== 'table' || table.ui.whispering);
  /** In a GM's page, a link that leads a player nowhere most often leads to something secret. */
  const mayMake = $derived(table.seated && (table.isGm || page.ownerId !== null));
  /** A change elsewhere in the page leaves this the same, and so the part is not read again. */
  const source = $derived([part.form, part.text, ...part.marks.map(({ raw }) => raw)].join('\n'));
  const tokens = $derived(source ? untrack(() => pageTokens(part)) : []);

  function tick({ start }: Mark, isDone: boolean): void {
    const at = (secretAt ?? 0) + start + 1;
    copy?.edit(copy.text.slice(0, at) + (isDone ? 'x' : ' ') + copy.text.slice(at + 1));
    void copy?.save();
  }

  function offerPage(target: string): void {
    const steps = target.replace(/\.md$/i, '').split('/');
    const title = steps.pop() ?? '';
    const named = steps.filter((step) => !/^\.*$/.test(step)).join('/');
    void table.ui.open(NamingDialog, { title, folder: named || folder });
  }
</script>

{#snippet words(text: string)}
  {#each text.split(MARKER) as piece, index (index)}
    {const mark = $derived(index % 2 === 1 ? part.marks[Number(piece)] : undefined)}
    {#if !mark}{piece}{:else if mark.kind === 'picture'}
      <PagePicture {mark} pictures={[...page.pictures, ...(copy?.pictures ?? [])]} />
    {:else if mark.kind === 'task'}
      <label class="task">
        <input
          type="checkbox"
          aria-label={mark.words || 'Task'}
          checked={mark.raw !== '[ ]'}
          disabled={!copy || !mayWrite(table, page)}
          onchange={({ currentTarget }) => tick(mark, currentTarget.checked)}
        />
      </label>
    {:else}
      {const opener = $derived(/^(?:%%|<!--)?/.exec(mark.raw)?.[0] ?? '')}
      {const inner = $derived(opener ? mark.raw.slice(opener.length).replace(/(?:%%|-->)$/, '') : mark.raw)}
      <span class={['secret', { block: mark.isBlock }]} role="note" aria-label="Secret">
        <span class="eyebrow"><EyeOff size={13} />{mark.isBlock ? 'For the GM alone' : 'GM'}</span>
        {@render passage?.(inner, mark.start + opener.length)}
      </span>
    {/if}
  {/each}
{/snippet}

{#snippet heading({ depth: level, tokens: run }: Tokens.Heading, inner: Inner, depth: number)}
  <svelte:element this={level > 2 ? 'h4' : 'h3'} class="heading" data-level={level} tabindex="-1">
    {@render inner(run, depth)}
  </svelte:element>
{/snippet}

{#snippet grid(token: Tokens.Table, inner: Inner, depth: number)}
  <PageTable {token} title={page.title} text={unmarked(token.raw, part.marks)} {isSecret}>
    {#snippet cell(run)}{@render inner(run, depth)}{/snippet}
  </PageTable>
{/snippet}

{#snippet callout(token: Own<'callout'>, inner: Inner, depth: number)}
  <Callout {token} isBare={secretAt !== undefined && /^secrets?$/.test(token.kind)}>
    {#snippet draw(run)}{@render inner(run, depth)}{/snippet}
  </Callout>
{/snippet}

{#snippet properties({ rows }: Own<'properties'>, inner: Inner, depth: number)}
  <dl class="small">
    {#each rows as { name, tokens: run }, index (index)}
      <dt class="muted">{name}</dt>
      <dd>{@render inner(run, depth)}</dd>
    {/each}
  </dl>
{/snippet}

{#snippet dice({ formula }: Own<'dice'>)}
  {#if table.seated}
    <button
      class="dice"
      aria-label="Roll {formula}{isSecret ? ' secretly' : ''}"
      title={isSecret ? 'Roll secretly' : 'Roll'}
      onclick={() => table.act({ type: 'dice.roll', formula, visibility: isSecret ? 'gm' : 'public' })}
    >
      {#if isSecret}<EyeOff size={14} />{:else}<Dices size={14} />{/if}{formula}
    </button>
  {:else}{formula}{/if}
{/snippet}

{#snippet link({ raw }: Token)}<Link typed={raw} {from} onmake={mayMake ? offerPage : undefined} />{/snippet}
{#snippet field({ name }: Own<'field'>)}<b class="field-name muted">{name}</b>{/snippet}
{#snippet plain({ raw }: Token)}<p class="as-typed">{@render words(raw)}</p>{/snippet}
{#snippet highlight(token: Own<'highlight'>, inner: Inner, depth: number)}
  <mark>{@render inner(token.tokens, depth)}</mark>
{/snippet}

<div class="part">
  <Markdown
    text={part.text}
    read={tokens}
    {words}
    views={{ heading, table: grid, callout, properties, dice, 'table-link': link, field, plain, highlight }}
  />
</div>

<style>
  .part > :global(div > * + *) {
    margin-top: var(--space-3);
  }

  .part :global(pre) {
    padding: var(--space-2) var(--space-3);
  }

  .part :global(hr) {
    border: 0;
    border-top: 1px solid var(--line);
  }

  .part .heading {
    padding-top: var(--space-2);
    scroll-margin-top: var(--space-2);
    outline: none;
    font-size: 1.05rem;
  }

  .part [data-level='1'] {
    font-size: 1.4rem;
  }

  .part [data-level='2'] {
    font-size: var(--text-l);
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    gap: 0 var(--space-4);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  .field-name {
    margin-right: var(--space-2);
  }

  .as-typed {
    white-space: pre-wrap;
  }

  mark {
    padding-inline: 0.15em;
    border-radius: 0.2em;
    background: color-mix(in srgb, var(--amber) 22%, transparent);
    color: var(--ink);
  }

  .dice {
    position: relative;
    gap: var(--space-1);
    min-width: 0;
    min-height: 1.5rem;
    padding-inline: 0.35rem;
    border-radius: 0.4rem;
    color: var(--accent);
    font-size: 0.94em;
    vertical-align: middle;
  }

  /* The target is larger than the button, so that dice do not push a paragraph's lines apart. */
  .dice::after {
    position: absolute;
    inset: calc((1.4rem - var(--target)) / 2) 0;
    content: '';
  }

  .part :global(li:has(> .task, > p > .task)) {
    position: relative;
    min-height: var(--target);
    margin-left: -1.4em;
    padding: calc((var(--target) - 1.55em) / 2) 0 0 calc(var(--target) - 0.25rem);
    list-style: none;
  }

  .task {
    display: inline-grid;
    place-items: center;
    width: var(--target);
    height: var(--target);
    vertical-align: middle;
    cursor: pointer;
  }

  :global(:is(li, li > p)) > .task {
    position: absolute;
    top: 0;
    left: -0.25rem;
  }

  .secret {
    padding: 0.1em 0.35em;
    border: 1px dashed var(--edge);
    border-radius: 0.4rem;
    background: var(--table);
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
  }

  .secret > .eyebrow {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    vertical-align: -0.05em;
  }

  .secret:not(.block) :global(:is(div, p)) {
    display: inline;
  }

  .block {
    display: block;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
  }
</style>
