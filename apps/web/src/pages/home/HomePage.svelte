<script lang="ts">
  import { UNREACHABLE } from '@offcuff/client';
  import type { NewTable, OpenedTable, ServerInfo } from '@offcuff/table';
  import ImportTable from '../../features/archives/ImportTable.svelte';
  import { prefer, preferences } from '../../browser/preferences.svelte';
  import { noteArrival, tableHref } from '../../browser/routes';
  import { api } from '../../browser/server';
  import Credit from '../../features/reference/Credit.svelte';
  import { savedSeats, saveSeat, syncSeats } from '../../features/seats/saved-seats';
  import { savedHostKey } from '../../features/sharing/host-key';
  import { GAMES, READY_GAMES } from '../../systems';
  import { sampleOf, type SampleAdventure } from '../../systems/samples';
  import type { GameListing } from '../../systems/view';
  import { Action } from '../../ui/action.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Wordmark from '../../ui/Wordmark.svelte';
  import GameCard from './GameCard.svelte';
  import Glimpse from './Glimpse.svelte';
  import YourTables from './YourTables.svelte';

  const action = new Action();
  const trying = new Action();
  let system = $state(READY_GAMES[0]?.info.id ?? '');
  let gmName = $state(preferences.name);
  let tableName = $state('');
  let hostKey = $state(savedHostKey());
  let server = $state.raw<ServerInfo>();
  void api.server().then(({ value }) => (server = value));
  const isHost = savedHostKey() !== '';
  const needsHostKey = $derived(server?.needsHostKey ?? false);
  /** A stranger at a shared address could only be refused. */
  const mayOpen = $derived(isHost || !server?.inviteOnly);
  let seats = $state.raw(savedSeats());
  void syncSeats().then(() => (seats = savedSeats()));
  const returning = $derived(seats.length > 0);
  const chosen = $derived(GAMES.find(({ info }) => info.id === system));
  /** A game with no sample adventure leaves the picture to the first, so that the page keeps its shape. */
  const pictured = $derived(sampleOf(system) ? chosen : GAMES[0]);
  const shown = $derived(sampleOf(pictured?.info.id ?? ''));
  const start = $derived(chosen?.start?.());
  let definition = $state.raw<unknown>();
  let nameInput = $state<HTMLInputElement>();
  let openButton = $state<HTMLButtonElement>();
  const usualName = $derived(gmName.trim() ? `${gmName.trim().slice(0, 100)}’s table` : 'Friday night');

  async function open(): Promise<void> {
    const name = tableName.trim() || usualName;
    const game = start && definition;
    const opened = await action.run(() => api.openTable({ name, system, gmName, hostKey, game }));
    if (!opened) return;
    noteArrival('just-opened', opened.tableId);
    prefer({ name: gmName });
    enter(opened, { name, system, gmName });
  }

  function define(game: unknown, isFinal: boolean): void {
    definition = game;
    if (isFinal) (gmName.trim() ? openButton : nameInput)?.focus();
  }

  async function tryOut(game: GameListing, adventure: SampleAdventure): Promise<void> {
    const table = { name: `Trying ${game.info.name}`, system: game.info.id, gmName: gmName.trim() || 'GM' };
    const opened = await trying.run(async () => {
      const code = await import('./try-it').catch(() => undefined);
      if (!code) return { refusal: UNREACHABLE };
      const { value, refusal } = await api.openTable({ ...table, hostKey });
      return refusal ? { refusal } : code.setTable(game, adventure, value);
    });
    if (opened) enter(opened, table);
  }

  function enter({ tableId, seatId, token }: OpenedTable, table: NewTable): void {
    saveSeat({
      tableId,
      seatId,
      token,
      tableName: table.name,
      system: table.system,
      name: table.gmName,
      gm: true,
    });
    location.hash = tableHref({ tableId, seatId });
  }
</script>

<svelte:head><title>Offcuff</title></svelte:head>

{#snippet trial()}
  <section class="try stack" aria-label="Try it">
    <p class="muted" role="status">
      {trying.busy ? 'Setting the table…' : 'Just curious? Try a small adventure alone.'}
    </p>
    <div class="wrap">
      {#each READY_GAMES as game (game.info.id)}
        {const adventure = $derived(sampleOf(game.info.id))}
        {#if adventure}
          <button
            style:--accent={game.accent}
            aria-disabled={trying.busy}
            onclick={() => tryOut(game, adventure)}
          >
            Try {game.info.name}
          </button>
        {/if}
      {/each}
    </div>
    <Problem text={trying.problem} />
  </section>
{/snippet}

<main class={{ returning }} style:--accent={chosen?.accent}>
  <header><Wordmark /></header>

  {#if returning}
    <h1>Welcome back</h1>
    <YourTables {seats} />
  {:else}
    <div class="hero">
      <div class="pitch stack">
        <h1>Send a link. Start rolling.</h1>
        <p class="muted">
          A shared table for rules-light role-playing games, with maps, dice and sheets that do the
          arithmetic. No accounts, and nothing to install.
        </p>
        {#if !mayOpen}<p>
            This address is for invited players. To play, open the link that your GM sent.
          </p>{/if}
      </div>
      {#if pictured && shown}<Glimpse game={pictured} adventure={shown} />{/if}
      {#if mayOpen}{@render trial()}{/if}
    </div>
  {/if}

  {#if mayOpen}
    <Form onsubmit={open} aria-label="Open a table">
      <fieldset>
        <legend class="eyebrow">{returning ? 'A new table: pick' : 'Your own table: pick'} a game</legend>
        <div class="games">
          {#each GAMES as game (game.info.id)}<GameCard {game} bind:chosen={system} />{/each}
        </div>
      </fieldset>
      {#if start}<Loaded view={start} props={{ game: definition, onchange: define }} />{/if}
      <div class="names">
        <label class="field">
          Your name <input bind:this={nameInput} bind:value={gmName} autocomplete="nickname" />
        </label>
        <label class="field">
          Table name (optional) <input bind:value={tableName} placeholder={usualName} />
        </label>
        {#if needsHostKey}<label class="field">
            Host key <input type="password" bind:value={hostKey} />
          </label>{/if}
        <button class="primary large" bind:this={openButton} disabled={action.busy || (start && !definition)}>
          Open a table
        </button>
      </div>
      <Problem text={action.problem} />
    </Form>

    {#if returning}{@render trial()}{:else}<p class="muted centred">
        Came to play? Open the link that your GM sent.
      </p>{/if}
  {/if}

  {#if mayOpen}<ImportTable {needsHostKey} bind:hostKey />{/if}

  <footer class="small muted">
    {#if isHost}<p><a class="button quiet" href="#/host">The host’s page</a></p>{/if}
    {#each READY_GAMES as { info } (info.id)}<Credit {info} />{/each}
  </footer>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: var(--space-5);
    max-width: 72rem;
    min-height: 100dvh;
    margin-inline: auto;
    padding: var(--space-5) var(--space-4);
  }

  h1 {
    font-size: var(--text-xxl);
    line-height: 1.05;
    text-wrap: balance;
  }

  .returning h1 {
    font-size: clamp(1.8rem, 4vw, 2.6rem);
  }

  .hero {
    display: grid;
    grid-template: 'pitch glimpse' 1fr 'try glimpse' 0.7fr / 4fr 5fr;
    gap: var(--space-5) var(--space-6);
  }

  .pitch {
    grid-area: pitch;
    align-self: end;
  }

  .pitch p {
    font-size: var(--text-l);
  }

  .hero > :global(figure) {
    grid-area: glimpse;
    align-self: center;
  }

  .try {
    gap: var(--space-2);
  }

  .hero .try {
    grid-area: try;
  }

  .try button {
    border-color: var(--accent);
    color: var(--accent);
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(14rem, 30%), 1fr));
    gap: var(--space-3);
  }

  .names {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-3);
    --target: 2.9rem;
  }

  .names > * {
    flex: 1 1 14rem;
  }

  .centred,
  footer {
    text-align: center;
  }

  footer {
    margin-top: auto;
  }

  @media (width < 760px) {
    .hero {
      grid-template: 'pitch' 'glimpse' 'try' / 1fr;
      gap: var(--space-3);
    }
  }

  @media (width < 760px) or (height < 820px) {
    main {
      gap: var(--space-4);
      padding-top: var(--space-4);
    }

    .pitch p {
      font-size: var(--text-m);
    }
  }
</style>
