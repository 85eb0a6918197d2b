<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Character, Figure } from '@offcuff/rules';
  import NextGame from '../sessions/NextGame.svelte';
  import { useTable } from '../../state/context';
  import CharacterCard from './CharacterCard.svelte';
  import { openBuilder, openFoes } from './dialogs';
  import FigureCard from './FigureCard.svelte';

  const table = useTable();
  const { seatId } = $derived(table.you);
  const inPlay = $derived(table.cast.filter(({ status }) => status === 'active' || status === 'draft'));
  const party = $derived(inPlay.filter(({ side }) => side === 'party'));
  const mine = $derived(table.characters.filter((one) => party.includes(one) && table.owns(one)));
  const others = $derived(party.filter((one) => !mine.some(({ id }) => id === one.id)));
  const foes = $derived(inPlay.filter(({ side }) => side === 'foe'));
  const fallen = $derived(foes.filter((foe) => table.isDown(foe)));
  const retired = $derived(table.characters.filter(({ status }) => status === 'retired'));
  const newcomer = $derived(table.you.role === 'player' && mine.length === 0);
  async function removeFallen(): Promise<void> {
    await Promise.all(fallen.map(({ id }) => table.act({ type: 'character.delete', characterId: id })));
  }
</script>

{#snippet card(one: Character | Figure)}
  {#if one.type === 'figure'}<FigureCard figure={one} />{:else}<CharacterCard character={one} />{/if}
{/snippet}

<div class="panel stack">
  {#if newcomer}
    <div class="card stack welcome">
      <h2>Who will you be?</h2>
      <p class="small muted">It takes under a minute. You can already chat and roll dice from the log.</p>
      <button class="primary large" onclick={() => openBuilder(table)}>Make a character</button>
    </div>
  {/if}
  {#if mine.length > 0}<h2 class="unseen">Yours</h2>{/if}
  {#each mine as character (character.id)}<CharacterCard {character} />{/each}

  <header class="row">
    <h2 class="eyebrow grow">{mine.length > 0 ? 'The others' : 'Party'}</h2>
    {#if seatId !== null && !newcomer}
      <button class="quiet" aria-label="Make a character" onclick={() => openBuilder(table)}>
        <Plus size={17} /> Character
      </button>
    {/if}
  </header>
  {#each others as one (one.id)}
    {@render card(one)}
  {:else}
    <p class="small muted">
      {table.isGm
        ? 'Send the player link. Characters appear here as they are made.'
        : 'Characters appear here as they are made.'}
    </p>
  {/each}

  {#if table.isGm || foes.length > 0}
    <header class="row">
      <h2 class="eyebrow grow">Foes</h2>
      {#if table.isGm}<button class="quiet" aria-label="Add a foe" onclick={() => openFoes(table)}>
          <Plus size={17} /> Foe
        </button>{/if}
    </header>
    {#each [...foes.filter((foe) => !fallen.includes(foe)), ...fallen] as foe (foe.id)}
      {@render card(foe)}
    {:else}
      <p class="small muted">Add one in seconds, or pick from the bestiary.</p>
    {/each}
    {#if table.isGm && fallen.length > 0 && table.game.tokens.toAct(table).length === 0}
      <button class="quiet" onclick={removeFallen}>Remove the fallen ({fallen.length})</button>
    {/if}
  {/if}

  {#if retired.length > 0}
    <details>
      <summary>Retired ({retired.length})</summary>
      <div class="stack">
        {#each retired as character (character.id)}<CharacterCard {character} />{/each}
      </div>
    </details>
  {/if}
  <NextGame />
</div>

<style>
  .panel {
    gap: var(--space-2);
    padding: var(--space-3);
  }

  header {
    min-height: var(--target);
    margin-bottom: calc(-1 * var(--space-1));
  }

  .welcome {
    padding: var(--space-4);
  }
</style>
