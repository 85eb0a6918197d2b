<script lang="ts">
  import type { Visibility } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import { NOT_WHISPERED, whisperedRoll, type Voice } from '../chat/chat-line';
  import { useTable } from '../../state/context';
  import { Action } from '../../ui/action.svelte';
  import { Draft } from '../../ui/draft.svelte';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Die from './Die.svelte';
  import { readFreeRoll } from './named-numbers';
  import RollOptionFields from './RollOptionFields.svelte';
  import Readings from './Readings.svelte';
  import { RollOptions } from './roll-options.svelte';
  import SavedRolls from './SavedRolls.svelte';
  import { addBonus, addDie } from './tray-formula';

  const SIDES = [4, 6, 8, 10, 12, 20, 100];
  const { character, listeners }: Voice = $props();
  const table = useTable();
  const draft = new Draft<{ dice: string; bonus: number; visibility: Visibility; rolled: boolean }>('tray', {
    dice: '',
    bonus: 0,
    visibility: 'public',
    /** The formula is kept after a roll so that it can be rolled again. The next die that is tapped starts a new one. */
    rolled: false,
  });
  const tray = $derived(draft.value);
  const whispered = $derived(listeners && whisperedRoll({ character, listeners }, table.isGm));
  let rollOptions = $state(new RollOptions('tray', () => whispered));
  untrack(() => (rollOptions.chosen = draft.value.visibility));
  $effect(() => {
    tray.visibility = rollOptions.chosen;
  });
  const formula = $derived(addBonus(tray.dice, tray.bonus));
  const action = new Action(() => [formula, rollOptions.visibility, rollOptions.faces, listeners]);

  function clear(): void {
    Object.assign(tray, { dice: '', bonus: 0, rolled: false });
  }

  function abandon(): void {
    clear();
    rollOptions.forgetFaces();
  }

  function add(sides: number): void {
    if (tray.rolled) clear();
    tray.dice = addDie(tray.dice, sides);
  }

  async function roll(wanted: string): Promise<void> {
    const { visibility } = rollOptions;
    if (listeners && visibility === 'public') {
      action.problem = NOT_WHISPERED;
      return;
    }
    const faces = rollOptions.facesFor(readFreeRoll(table, character, wanted).value?.mostSides ?? Infinity);
    const command = {
      type: 'dice.roll',
      formula: wanted,
      visibility,
      faces,
      characterId: character?.id,
    } as const;
    if (await action.run(() => rollOptions.send(() => table.send(command)))) tray.rolled = true;
  }

  /** On a small screen the fields open below the tray's edge. */
  function reveal({ currentTarget }: { currentTarget: HTMLDetailsElement }): void {
    if (currentTarget.open) currentTarget.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="stack tight" aria-label="Dice tray">
  <div class="dice">
    {#each SIDES as sides (sides)}
      <button class="quiet" onclick={() => add(sides)}>
        <span class="unseen">Add a d{sides}</span><span class="row" aria-hidden="true">
          <Die {sides} face={sides} />
        </span>
      </button>
    {/each}
  </div>
  <Form class="stack tight" onsubmit={() => roll(formula)}>
    <div class="row tight">
      <input
        bind:value={tray.dice}
        oninput={() => (tray.rolled = false)}
        aria-label="Formula"
        placeholder="Tap dice, or 4d6kh3"
        autocomplete="off"
        autocapitalize="off"
      />
      <Stepper label="Bonus" bind:value={tray.bonus} min={-99} />
    </div>
    {#if formula}
      <Readings formulas={[formula]} speaker={character} />
      <div class="row tight">
        <button class="primary roll">
          <span class="clip">Roll {formula}{rollOptions.visibility === 'public' ? '' : ' in secret'}</span>
        </button>
        <button type="button" class="quiet" onclick={abandon}>Clear</button>
      </div>
    {/if}
  </Form>
  <Problem text={action.problem} />
  <SavedRolls {formula} roll={(saved: string, name: string) => roll(`${saved} # ${name}`)} />
  <details ontoggle={reveal}>
    <summary>{rollOptions.summary}</summary>
    <div class="stack"><RollOptionFields bind:rollOptions {character} dice={0} /></div>
  </details>
</section>

<style>
  section {
    max-height: 55dvh;
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow-y: auto;
  }

  .dice {
    display: flex;
    justify-content: space-between;
  }

  .dice button {
    padding: var(--space-1);
  }

  details {
    scroll-margin: var(--space-1);
  }

  .roll {
    flex: 1;
  }
</style>
