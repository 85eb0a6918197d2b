<script lang="ts">
  import type { Character, Figure } from '@offcuff/rules';
  import type { Snippet } from 'svelte';
  import Portrait from '../images/Portrait.svelte';
  import { seatColor } from '../seats/appearance';
  import { dragToMap } from '../maps/drag-to-map';
  import { useTable } from '../../state/context';
  import { secrecyOf } from './secrecy';

  interface Props {
    character: Character | Figure;
    /** A line under the name. */
    detail?: string;
    children?: Snippet;
  }

  const { character, detail = '', children }: Props = $props();
  const table = useTable();
  const full = $derived(character.type === 'character' ? character : undefined);
  const down = $derived(table.isDown(character));
</script>

<header
  class={['row', { foe: character.side === 'foe' }]}
  {@attach table.map && full?.status === 'active' && table.controls(full) && dragToMap(character.id)}
>
  <Portrait {character} color={seatColor(table.find('seat', full?.ownerId))} />
  <div class="grow">
    <h3>{character.name}</h3>
    <p class="wrap small muted">
      {detail}
      {#if down}<strong class="bad">{table.game.down}</strong>{/if}
      {#each character.conditions as { id, name } (id)}<span class="tag mixed">{name}</span>{/each}
      {#if full?.away}<span class="tag">Away</span>{/if}
      {#if full?.hidden}<span class="tag">
          {secrecyOf(full)}
        </span>{:else if full ? full.numbersHidden : table.you.seatId !== null || table.settings.gallerySheets}<span
          class="tag"
        >
          Numbers hidden
        </span>{/if}
    </p>
  </div>
  {@render children?.()}
</header>

<style>
  header {
    --avatar: 2.2rem;
  }

  .foe {
    --avatar: 1.7rem;
  }

  h3 {
    font-size: 1.08em;
  }

  .foe .tag {
    margin-bottom: var(--space-1);
  }

  p {
    row-gap: 0;
    line-height: 1.25;
  }
</style>
