<script lang="ts">
  import { signed } from '@offcuff/rules';
  import { useTable } from '../table/context';
  import { Action } from '../ui/action.svelte';
  import Form from '../ui/Form.svelte';
  import Problem from '../ui/Problem.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { addDie } from './add-die';
  import Die from './Die.svelte';
  import MannerFields from './MannerFields.svelte';
  import Readings from './Readings.svelte';
  import { RollManner } from './roll-manner.svelte';
  import SavedRolls from './SavedRolls.svelte';

  const SIDES = [4, 6, 8, 10, 12, 20, 100];
  const { characterId }: { characterId: string | undefined } = $props();
  const table = useTable();
  const action = new Action();
  let manner = $state(new RollManner());
  let dice = $state('');
  let bonus = $state(0);
  /** The next die tapped starts a new handful, so that the last can be rolled again. */
  let rolled = false;
  const formula = $derived(dice.trim() && bonus !== 0 ? `${dice} ${signed(bonus)}` : dice.trim());

  function clear(): void {
    dice = '';
    bonus = 0;
    rolled = false;
    action.problem = '';
  }

  function add(sides: number): void {
    if (rolled) clear();
    dice = addDie(dice, sides);
  }

  async function roll(wanted: string): Promise<void> {
    const { visibility, faces } = manner;
    if (
      !(await action.run(() =>
        table.send({ type: 'dice.roll', formula: wanted, visibility, faces, characterId }),
      ))
    )
      return;
    rolled = true;
    manner.typedFaces = '';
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
        bind:value={dice}
        oninput={() => (rolled = false)}
        aria-label="Formula"
        placeholder="Tap dice, or 4d6kh3"
        autocomplete="off"
        autocapitalize="off"
      />
      <Stepper label="Bonus" bind:value={bonus} min={-99} />
    </div>
    {#if formula}
      <Readings formulas={[formula]} />
      <div class="row tight">
        <button class="primary roll">
          <span class="clip">Roll {formula}{manner.visibility === 'public' ? '' : ' in secret'}</span>
        </button>
        <button type="button" class="quiet" onclick={clear}>Clear</button>
      </div>
    {/if}
  </Form>
  <Problem text={action.problem} />
  <SavedRolls {formula} roll={(saved: string, name: string) => roll(`${saved} # ${name}`)} />
  <details ontoggle={reveal}>
    <summary>{manner.summary}</summary>
    <div class="stack"><MannerFields bind:manner dice={0} /></div>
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
