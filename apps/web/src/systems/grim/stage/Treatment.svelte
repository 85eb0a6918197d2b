<script lang="ts">
  import { byId } from '@offcuff/rules';
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import { EVEN } from '@offcuff/rules/grim/terms';
  import { composeRoll } from '../../../rolls/opening';
  import { useGrim } from '../table';

  const { healers, patients }: { healers: GrimCharacter[]; patients: GrimCharacter[] } = $props();
  const table = useGrim();
</script>

{#each patients as { id: characterId, name, traumas } (characterId)}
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
