<script lang="ts">
  import { livingParty, useGrim } from '../table';
  import Treatment from './Treatment.svelte';

  const table = useGrim();
  const party = $derived(livingParty(table));
  const healers = $derived(party.filter((one) => table.controls(one)));
</script>

<section class="card stack" aria-label="Rest">
  <header class="row">
    <div class="grow">
      <h2>Resting</h2>
      <p class="small muted">
        {party.some(({ traumas }) => traumas.length > 0)
          ? 'Each trauma gets one try at treatment, by someone else.'
          : 'Nobody needs treatment.'}
      </p>
    </div>
    {#if table.isGm}<button onclick={() => table.act({ type: 'grim.rest.end' })}>Break camp</button>{/if}
  </header>
  <Treatment {healers} patients={party} />
</section>
