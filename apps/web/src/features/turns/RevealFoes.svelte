<script lang="ts">
  import { useTable } from '../../state/context';
  import { isHiddenByGm } from '../characters/secrecy';
  import { isPrivate } from '../scenes/whereabouts';

  let { fighterIds, reveal = $bindable() }: { fighterIds: string[]; reveal: boolean } = $props();
  const table = useTable();
  const fighters = $derived(fighterIds.flatMap((id) => table.character(id) ?? []));
  const hidden = $derived(fighters.filter(isHiddenByGm).length);
  const unseen = $derived(fighters.filter((one) => one.unseen).length);
</script>

{#if hidden > 0}
  <label class="check">
    <input type="checkbox" bind:checked={reveal} /> Reveal the {hidden > 1
      ? `${hidden} hidden foes`
      : 'hidden foe'}
  </label>
{/if}
{#if unseen > 0}
  <p class="small muted">
    {unseen > 1 ? `${unseen} foes have` : 'One foe has'} not been seen yet. The players learn of a foe when they
    see it, or when you announce it.
  </p>
{/if}
{#if fighters.some(({ sceneId }) => sceneId !== undefined && isPrivate(table, sceneId))}
  <p class="small mixed">
    Nobody is in this scene yet, so the players will not see its foes until you show it.
  </p>
{/if}
