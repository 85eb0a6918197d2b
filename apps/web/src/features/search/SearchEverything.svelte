<script lang="ts">
  import { LIMITS, counted, type EntryHeader } from '@offcuff/rules';
  import type { LinkTarget, PageListing } from '@offcuff/table';
  import { onMount } from 'svelte';
  import { api } from '../../browser/server';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { hasJournal } from '../journal/open';
  import { follow } from '../links/follow';
  import { byName } from '../links/link-typing';
  import { useTargets } from '../links/targets.svelte';
  import { referenceOf, type Rule } from '../reference/parse';
  import { searchRules } from '../reference/search';
  import { excerptOf, holding, type Result } from './results';

  /** Each pause this long costs two of a seat's searches a minute. Names are found without waiting. */
  const TYPING = 450;
  const FEW = 4;
  const MANY = 50;

  const { onclose }: DialogProps = $props();
  const id = $props.id();
  const table = useTable();
  const { ui, credentials } = table;
  const targets = useTargets(table);
  let typed = $state('');
  const q = $derived(typed.trim());
  let rules = $state.raw<Rule[]>([]);
  let answer = $state.raw<{ q: string; pages: PageListing[]; entries: EntryHeader[]; problem: string }>();
  const answered = $derived(answer?.q === q ? answer : undefined);
  const asks = $derived(q.length > 1 || /[^ -~]/.test(q));
  const searching = $derived(asks && !answered);
  /** The group that has been asked for in full. */
  let unfolded = $state('');
  let markedId = $state<string>();

  function linked(kind: LinkTarget['kind'], id: string, title: string, detail?: string): Result {
    return { id, title, detail, open: () => follow(table, { kind, id }) };
  }

  function openLog(): Promise<void> {
    return ui.open(import('../log/SearchDialog.svelte'), { q });
  }

  function pages(): Result[] {
    const inFull = answered?.pages ?? [];
    const named = byName(
      targets.all.filter(({ kind }) => kind === 'page'),
      q,
    );
    const excerpts = new Map(inFull.map(({ id, excerpt }) => [id, excerpt]));
    const all = new Map([...named, ...inFull].map((page) => [page.id, page]));
    return [...all.values()].map(({ id, title, folder }) =>
      linked('page', id, title, [folder, excerpts.get(id)].filter(Boolean).join(' · ')),
    );
  }

  function writings(
    kind: 'handout' | 'scene',
    all: { id: string; title: string; text: string; gmNotes?: string }[],
  ): Result[] {
    const textOf = ({ text, gmNotes = '' }: (typeof all)[number]): string => `${text} ${gmNotes}`.trim();
    return holding(all, q, (one) => [one.title, textOf(one)]).map((one, place) =>
      linked(kind, one.id, one.title, place < MANY ? excerptOf(textOf(one), q) : ''),
    );
  }

  function named(kind: 'character' | 'random-table'): Result[] {
    return byName(
      targets.all.filter((one) => one.kind === kind),
      q,
    ).map(({ id, title }) => linked(kind, id, title));
  }

  const found = $derived<[string, Result[]][]>(
    q === ''
      ? []
      : Object.entries({
          Pages: pages(),
          Characters: named('character'),
          Handouts: writings('handout', [
            ...table.all('card').filter(({ kind }) => kind === 'handout'),
            ...table.all('handout'),
          ]),
          Scenes: writings('scene', table.all('scene')),
          'Random tables': named('random-table'),
          Rules: searchRules(rules, q).map(({ id, title, text }) => ({
            id: `rule ${id}`,
            title,
            detail: excerptOf(text, q),
            open: () => ui.open(import('../reference/RulesDialog.svelte'), { rule: id }),
          })),
        }),
  );
  const groups = $derived.by((): [string, Result[]][] => {
    const cut = found.map(([name, results]): [string, Result[]] => {
      if (name === unfolded || results.length <= FEW + 1) return [name, results.slice(0, MANY)];
      const open = (): void => {
        [unfolded, markedId] = [name, results[FEW]?.id];
      };
      return [name, [...results.slice(0, FEW), { id: name, title: `More ${name.toLowerCase()}…`, open }]];
    });
    const lines = (answered?.entries ?? []).map(({ id, text, session }) => ({
      id,
      title: excerptOf(text, q),
      detail: `Game session ${session}`,
      open: openLog,
    }));
    const whole = {
      id: 'log',
      title: 'Search the log…',
      detail: 'By kind, character or game session, or as a CSV',
      open: openLog,
    };
    return [...cut.filter(([, results]) => results.length > 0), ['The log', [...lines, whole]]];
  });
  const options = $derived(groups.flatMap(([, results]) => results));
  const marked = $derived(options.find((one) => one.id === markedId) ?? options[0]);
  const count = $derived(found.flatMap(([, results]) => results).length + (answered?.entries.length ?? 0));

  function idOf(result: Result): string {
    return `${id}-${encodeURIComponent(result.id)}`;
  }

  async function ask(asked: string): Promise<void> {
    const [pages, log] = await Promise.all([
      hasJournal(table) ? api.pages(credentials, asked) : undefined,
      api.log(credentials, '', FEW, { q: asked }),
    ]);
    if (asked !== q) return;
    answer = {
      q: asked,
      pages: pages?.value?.pages ?? [],
      entries: log.value?.entries.toReversed() ?? [],
      problem: (pages?.refusal ?? log.refusal)?.message ?? '',
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!marked || event.isComposing) return;
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) markedId = options.at((options.indexOf(marked) + by) % options.length)?.id;
    else if (event.key !== 'Enter') return;
    // Until the answer is in, the log's own search may be marked only for want of anything else.
    else if (!searching || count > 0 || markedId) marked.open();
    event.preventDefault();
    document.getElementById(idOf(marked))?.scrollIntoView({ block: 'nearest' });
  }

  $effect(() => {
    if (!searching) return;
    const asked = q;
    const timer = setTimeout(() => void ask(asked), TYPING);
    return () => clearTimeout(timer);
  });
  // Handouts and scenes that are not on the stage come without their words until they are opened.
  onMount(() => table.open('card'));
  onMount(() => table.open('scene'));
  onMount(async () => {
    rules = referenceOf((await ui.load(table.game.rules(table.options))) ?? '');
  });
</script>

<Dialog title="Search" {onclose}>
  <div class="search stack">
    <input
      role="combobox"
      aria-label="Search for"
      aria-expanded="true"
      aria-autocomplete="list"
      aria-controls={id}
      aria-activedescendant={marked && idOf(marked)}
      placeholder="Pages, characters, scenes, rules, the log"
      autocomplete="off"
      enterkeyhint="go"
      maxlength={LIMITS.name}
      data-first
      bind:value={typed}
      oninput={() => ([markedId, unfolded] = [undefined, ''])}
      {onkeydown}
    />
    <Problem text={answered?.problem ?? ''} />
    <p class={['small muted', { unseen: count > 0 || q === '' }]} role="status">
      {#if searching}Searching…{:else if count > 0}{counted(count, 'result')}.{:else if q}Nothing that you can
        read matches. Try fewer words.{/if}
    </p>
    <div {id} class="results" role="listbox" aria-label="Results" tabindex="-1" aria-busy={searching}>
      {#each groups as [name, results] (name)}
        <div role="group" aria-label={name}>
          <p class="eyebrow" aria-hidden="true">{name}</p>
          {#each results as result (result.id)}
            <button
              id={idOf(result)}
              role="option"
              tabindex="-1"
              aria-selected={result === marked}
              onmousedown={(event) => event.preventDefault()}
              onclick={result.open}
            >
              <span class="clip">{result.title}</span>
              {#if result.detail}<span class="small muted clip">{result.detail}</span>{/if}
            </button>
          {/each}
        </div>
      {/each}
    </div>
  </div>
</Dialog>

<style>
  div.search {
    flex: 0 1 auto;
    gap: var(--space-2);
    min-height: 0;
  }

  div.results {
    flex: 0 1 auto;
    margin-inline: calc(-1 * var(--space-2));
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .eyebrow {
    padding: var(--space-3) var(--space-3) var(--space-1);
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0;
    width: 100%;
    padding-block: var(--space-1);
    border: 0;
    text-align: left;
    scroll-margin-top: 2.5rem;
  }

  .small {
    font-weight: 400;
  }

  [aria-selected='true'] {
    background: var(--hover);
    box-shadow: inset 3px 0 var(--accent);
  }

  /* A phone's dialog stands on the foot of the screen. At full height, the field stays still and above the keyboard. */
  @media (width < 600px) {
    div.search {
      flex-basis: 100dvh;
    }
  }
</style>
