<script lang="ts">
  import { livingParty, useGrim } from '../table';
  import MotionDetails from './MotionDetails.svelte';

  const table = useGrim();
  const { ballot, votedIn } = $derived(table.board);
  const due = $derived(!table.record.sessionOpen && votedIn !== table.record.session);
  const open = $derived(
    votedIn !== table.record.session || livingParty(table).some(({ expellable }) => expellable),
  );
</script>

{#if ballot}
  <section class="card stack" aria-label="Vote">
    <header class="row">
      <div class="grow">
        <p class="eyebrow">
          {ballot.carried
            ? 'Carried, if the GM approves'
            : `A vote, which needs ${Math.floor(ballot.votes.length / 2) + 1} in favour`}
        </p>
        <h2>{ballot.text}</h2>
      </div>
      {#if table.isGm}<button class="quiet" onclick={() => table.act({ type: 'grim.vote.drop' })}>
          Drop it
        </button>{/if}
    </header>
    <MotionDetails />
    <ul class="plain wrap">
      {#each ballot.votes as { id, yes } (id)}
        <li class={['tag', { good: yes === true, bad: yes === false }]}>
          {table.find('seat', id)?.name}: {yes === null ? 'to vote' : yes ? 'yes' : 'no'}
        </li>
      {/each}
    </ul>
  </section>
{:else if table.you.seatId}
  <div class={['wrap', due ? 'card' : 'idle']}>
    {#if due}<p class="grow">Close the evening with a vote on one character’s trait.</p>{/if}
    {#if due || (open && !table.isGm && !table.board.turns)}
      <button
        class={due ? 'primary' : 'quiet'}
        onclick={() => table.ui.open(import('./NominateDialog.svelte'), {})}
      >
        Call a vote
      </button>
    {/if}
  </div>
{/if}

<style>
  li {
    font-size: var(--text-s);
  }

  .idle {
    justify-content: end;
  }

  .idle:not(:has(button)) {
    display: none;
  }
</style>
