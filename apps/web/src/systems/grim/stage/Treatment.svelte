<script lang="ts">
  import { byId } from '@offcuff/rules';
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import { EVEN } from '@offcuff/rules/grim/terms';
  import { composeRoll } from '../../../features/rolls/composition';
  import Menu from '../../../ui/Menu.svelte';
  import { useGrim } from '../table';

  const { healers, patients }: { healers: GrimCharacter[]; patients: GrimCharacter[] } = $props();
  const table = useGrim();

  function treat(healer: GrimCharacter, characterId: string, traumaId: string): void {
    composeRoll(table, healer, { kind: 'treat', characterId, traumaId, ...EVEN });
  }
</script>

{#each patients as { id: characterId, name, traumas } (characterId)}
  {#each traumas as trauma (trauma.id)}
    <div class="wrap">
      <p class="grow"><strong>{name}:</strong> {trauma.name}, Severity {trauma.severity}</p>
      {#if byId(table.board.camp?.tried ?? [], trauma.id)}
        <span class="tag">Tried</span>
      {:else}
        {const able = $derived(healers.filter(({ id }) => id !== characterId))}
        {const first = $derived(able[0])}
        {#if first && able.length === 1 && table.plays(first)}
          <button class="primary" onclick={() => treat(first, characterId, trauma.id)}>Treat it</button>
        {:else if first}
          <Menu
            label="Treat it as…"
            items={able.map((healer) => ({
              label: healer.name,
              run: () => treat(healer, characterId, trauma.id),
            }))}
          >
            Treat it as…
          </Menu>
        {/if}
      {/if}
    </div>
  {/each}
{/each}
