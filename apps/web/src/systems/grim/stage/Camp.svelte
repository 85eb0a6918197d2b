<script lang="ts">
  import { byId } from '@offcuff/rules';
  import { EVEN } from '@offcuff/rules/grim/terms';
  import { composeRoll } from '../../../rolls/opening';
  import { livingParty, useGrim } from '../table';

  const table = useGrim();
  const party = $derived(livingParty(table));
  const healers = $derived(party.filter((one) => table.plays(one)));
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
  {#each party as { id: characterId, name, traumas } (characterId)}
    {#each traumas as trauma (trauma.id)}
      <div class="wrap">
        <p class="grow"><strong>{name}:</strong> {trauma.name}, Severity {trauma.severity}</p>
        {#if byId(table.board.camp?.tried ?? [], trauma.id)}
          <span class="tag">Tried</span>
        {:else}
          {#each healers.filter(({ id }) => id !== characterId) as healer (healer.id)}
            <button
              class="primary"
              onclick={() =>
                composeRoll(table, healer, { kind: 'treat', characterId, traumaId: trauma.id, ...EVEN })}
            >
              Treat it{healers.length > 1 ? ` as ${healer.name}` : ''}
            </button>
          {/each}
        {/if}
      </div>
    {/each}
  {/each}
</section>
