<script lang="ts">
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import type { GrimRoll } from '@offcuff/rules/grim/outcome';
  import { pushRisk } from '@offcuff/rules/grim/push';
  import { untrack } from 'svelte';
  import { RollOptions } from '../../../features/dice/roll-options.svelte';
  import { Action } from '../../../ui/action.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import { useGrim } from '../table';

  interface Props {
    character: GrimCharacter;
    entryId: string;
    roll: GrimRoll;
    /** The failure was on real dice. */
    typed: boolean;
  }

  const { character, entryId, roll, typed }: Props = $props();
  const table = useGrim();
  const rollOptions = untrack(() => new RollOptions(`push:${entryId}`));
  const realDice = $derived(typed && table.settings.typedDice);
  const faces = $derived(realDice ? rollOptions.faces : undefined);
  const action = new Action(() => [faces, table.lastEventId]);
  const risk = $derived(pushRisk(character, roll, table));
</script>

<div class="wrap">
  <p class="small muted grow">
    {character.exhausted
      ? 'Already Exhausted: the gap between the two totals comes off Resolve.'
      : `Try again, and ${character.name} becomes Exhausted.`}
    {#if risk}<strong class="bad">
        This push can {risk === 'death' ? `kill ${character.name}` : 'leave a trauma'}.
      </strong>{/if}
  </p>
  {#if realDice}<input
      bind:value={rollOptions.typed.own}
      aria-label="The faces of the push"
      placeholder="Faces, for real dice"
      autocomplete="off"
    />{/if}
  <button
    type="button"
    class={{ primary: table.owns(character) }}
    onclick={() =>
      action.run(() => rollOptions.send(() => table.send({ type: 'grim.push', entryId, faces })))}
  >
    Push
  </button>
  <Problem text={action.problem} />
</div>

<style>
  div {
    width: 100%;
    padding-bottom: var(--space-1);
  }

  p {
    flex-basis: 12rem;
  }
</style>
