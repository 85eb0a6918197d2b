<script lang="ts">
  import type { GrimRoll } from '@offcuff/rules/grim/outcome';
  import { RollManner } from '../../../dice/roll-manner.svelte';
  import { Action } from '../../../ui/action.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import { useGrim } from '../table';

  const { characterId, rollId }: { characterId: string | null; rollId: string | null } = $props();
  const table = useGrim();
  const action = new Action();
  const manner = new RollManner();
  const character = $derived(
    table.playable.find(
      ({ id, lastRoll, dead }) => id === characterId && rollId !== null && lastRoll === rollId && !dead,
    ),
  );
  const entry = $derived(
    character && table.entries.findLast((one) => 'roll' in one && (one.roll as GrimRoll).id === rollId),
  );
</script>

{#if character && entry}
  <div class="wrap">
    <p class="small muted grow">
      {character.exhausted
        ? 'Already Exhausted: the gap between the two totals comes off Resolve.'
        : `Try again, and ${character.name} becomes Exhausted.`}
    </p>
    {#if 'typed' in entry}<input
        bind:value={manner.typedFaces}
        aria-label="The faces of the push"
        placeholder="Faces, for real dice"
      />{/if}
    <button
      type="button"
      class={{ primary: table.owns(character) }}
      onclick={() =>
        action.run(() => table.send({ type: 'grim.push', entryId: entry.id, faces: manner.faces }))}
    >
      Push
    </button>
    <Problem text={action.problem} />
  </div>
{/if}

<style>
  div {
    width: 100%;
    padding-bottom: var(--space-1);
  }
</style>
