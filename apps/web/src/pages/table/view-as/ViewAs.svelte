<script lang="ts">
  import type { Table } from '../../../state/table.svelte';
  import { autofocus } from '../../../ui/focus';
  import TableAsSeenBy from './TableAsSeenBy.svelte';

  const { gm }: { gm: Table } = $props();
  const { ui } = $derived(gm);
  const seatId = $derived(ui.viewingAs?.seatId ?? null);
  const players = $derived(gm.seats.filter(({ role }) => role === 'player'));
</script>

<div style:--accent={gm.listing.accent}>
  <section class="row" aria-label="View as">
    <label class="row">
      <strong>Viewing as</strong>
      <select
        value={seatId ?? ''}
        onchange={({ currentTarget }) => (ui.viewingAs = { seatId: currentTarget.value || null })}
        {@attach autofocus}
      >
        {#each players as { id, name } (id)}<option value={id}>{name}</option>{/each}
        <option value="">A spectator</option>
      </select>
    </label>
    <p class="small grow clip">Read-only. Whispers that you are not party to are left out.</p>
    <button class="primary" onclick={() => (ui.viewingAs = undefined)}>Back to my view</button>
  </section>
  {#key seatId}<TableAsSeenBy {gm} {seatId} />{/key}
</div>

<style>
  div {
    --bar: 3.5rem;
    --screen-height: calc(100dvh - var(--bar));
  }

  section {
    justify-content: space-between;
    height: var(--bar);
    padding-inline: var(--space-3);
    border-bottom: 2px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 18%, var(--panel));
  }

  strong {
    flex: none;
  }

  @media (width < 700px) {
    p {
      display: none;
    }
  }
</style>
