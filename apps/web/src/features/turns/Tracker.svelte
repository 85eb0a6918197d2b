<script lang="ts">
  import { byId, isPresent, listed, type Character, type Figure, type Turns } from '@offcuff/rules';
  import type { Snippet } from 'svelte';
  import RuleLink from '../reference/RuleLink.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { isFightDecided, nextUp, useTurns } from './fight';
  import TurnRow from './TurnRow.svelte';

  interface Props {
    turns: Turns;
    title: string;
    rule: string;
    /** What the game shows and offers beside each name. */
    row: Snippet<[Character | Figure]>;
    /** What can be done on the current turn, for whoever plays that character. */
    turn: Snippet<[characterId: string]>;
  }

  const { turns, title, rule, row, turn }: Props = $props();
  const table = useTurns();
  const { round, currentId, order, entrants } = $derived(turns);
  const current = $derived(table.castMember(currentId));
  const acting = $derived(table.playable.find(({ id }) => id === currentId));
  const outside = $derived(entrants.filter(({ id }) => !byId(order, id)));
  const rolling = $derived(
    entrants.flatMap(({ id, rank }) => (rank ? [] : (table.castMember(id)?.name ?? []))),
  );
  const latecomers = $derived(
    table.playable.filter(
      (one) =>
        isPresent(one) &&
        !table.isDown(one) &&
        !byId(entrants, one.id)?.rank &&
        (table.isGm || !byId(turns.departed, one.id)),
    ),
  );
  /** These are this person's characters who skipped their roll for turn order, and who have no open prompt for it. */
  const passed = $derived(
    table.all('prompt').some(({ kind, seatId }) => kind === 'roll.called' && seatId === table.you.seatId)
      ? []
      : latecomers.filter((one) => table.owns(one) && byId(entrants, one.id)),
  );
  const decided = $derived(isFightDecided(table));
  const nextId = $derived(nextUp(table));
  /** Why nobody that this person can see has the turn. */
  const idle = $derived(
    table.isGm
      ? 'Nobody can act: everyone is away or down'
      : order.some(({ id }) => table.character(id)?.away === false)
        ? 'Something unseen is acting'
        : 'Nobody in sight is acting',
  );
  const myTurn = $derived(acting && table.owns(acting));
</script>

<section class="stack" aria-label="Turn order">
  <header class="row">
    <div class="grow">
      <h2>{title}{round > 0 ? `, round ${round}` : ''}</h2>
      <p class="small muted" role="status">
        {round === 0
          ? `Rolling for the order: waiting for ${listed(rolling) || 'someone'}`
          : myTurn
            ? 'Your turn'
            : current
              ? `${current.name}’s turn`
              : idle}
      </p>
    </div>
    {#if table.isGm}<button class={{ primary: decided }} onclick={() => table.act({ type: 'turns.end' })}>
        End it
      </button>{/if}
    {#if table.you.seatId}
      <RuleLink {rule} label="Taking turns" />
      {#if latecomers.length > 0}<Menu
          label="Turn order options"
          items={latecomers.map(({ id, name }) => ({
            label: `Bring in ${name}`,
            run: () => table.act({ type: 'turns.join', characterId: id }),
          }))}
        />{/if}
    {/if}
  </header>
  {#if decided}<p class="mixed">Only one side is left standing. End it, or bring someone in.</p>{/if}
  {#each passed as { id, name } (id)}
    <button class="primary" onclick={() => table.act({ type: 'turns.join', characterId: id })}>
      Roll for the order{passed.length > 1 ? `: ${name}` : ''}
    </button>
  {/each}
  {#if table.isGm && round === 0}
    <button onclick={() => table.act({ type: 'turns.next', characterId: null })}>
      Start without waiting
    </button>
  {/if}
  <ol class="plain stack tight">
    {#each [...order, ...outside] as { id } (id)}
      {const member = $derived(table.castMember(id))}
      {#if member}
        <TurnRow {turns} {member} next={id === nextId}>
          {@render row(member)}
          {#if acting?.id === id}
            <div class="turn wrap">
              {#if table.plays(acting)}{@render turn(id)}{/if}
              <button onclick={() => table.act({ type: 'turns.next', characterId: id })}>
                {table.plays(acting) ? 'End turn' : 'Skip their turn'}
              </button>
            </div>
          {/if}
        </TurnRow>
      {/if}
    {/each}
  </ol>
</section>

<style>
  .turn {
    flex-basis: 100%;
  }
</style>
