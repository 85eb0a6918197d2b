<script lang="ts">
  import type { GrimRoll } from '@offcuff/rules/grim/outcome';
  import { useGrim } from '../table';
  import PushForm from './PushForm.svelte';

  const { characterId, rollId }: { characterId: string | null; rollId: string | null } = $props();
  const table = useGrim();
  const character = $derived(
    table.playable.find(
      ({ id, lastRoll, dead }) => id === characterId && rollId !== null && lastRoll === rollId && !dead,
    ),
  );
  const entry = $derived(
    character &&
      table.entries.findLast((one) => 'roll' in one && !one.struck && (one.roll as GrimRoll).id === rollId),
  );
  const roll = $derived(entry && 'roll' in entry ? (entry.roll as GrimRoll) : undefined);
</script>

{#if character && entry && roll?.success === false && !table.isImported(entry)}
  {#key entry.id}<PushForm {character} {roll} entryId={entry.id} typed={'typed' in entry} />{/key}
{/if}
