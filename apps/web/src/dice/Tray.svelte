<script lang="ts">
  import { sum } from '@offcuff/rules';
  import { useTable } from '../table/context';
  import { Action } from '../ui/action.svelte';
  import Problem from '../ui/Problem.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import Die from './Die.svelte';
  import MannerFields from './MannerFields.svelte';
  import { RollManner } from './roll-manner.svelte';

  const SIDES = [4, 6, 8, 10, 12, 20, 100];
  const { characterId }: { characterId: string | undefined } = $props();
  const table = useTable();
  const action = new Action();
  let manner = $state(new RollManner());
  let counts = $state<Record<number, number>>({});
  let bonus = $state(0);
  /** The next die tapped starts a new handful, so that the last can be rolled again. */
  let rolled = false;

  const dice = $derived(
    SIDES.flatMap((sides) => (counts[sides] ? `${counts[sides]}d${sides}` : [])).join(' + '),
  );
  const formula = $derived(
    dice && bonus !== 0 ? `${dice} ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}` : dice,
  );

  function clear(): void {
    counts = {};
    bonus = 0;
    rolled = false;
  }

  function add(sides: number): void {
    if (rolled) clear();
    counts[sides] = (counts[sides] ?? 0) + 1;
  }

  async function roll(): Promise<void> {
    const { visibility, faces } = manner;
    if (!(await action.run(() => table.send({ type: 'dice.roll', formula, visibility, faces, characterId }))))
      return;
    rolled = true;
    manner.typedFaces = '';
  }
</script>

<section class="stack tight" aria-label="Dice tray">
  <div class="dice">
    {#each SIDES as sides (sides)}
      <button
        class="quiet"
        aria-label="Add a d{sides}"
        onclick={() => {
          add(sides);
        }}
      >
        <Die {sides} face={sides} look={counts[sides] ? 'strong' : 'plain'} />
      </button>
    {/each}
  </div>
  <div class="row">
    <Stepper label="Bonus" bind:value={bonus} min={-99} />
    <button class="primary roll" disabled={!formula} onclick={roll}>
      <span class="clip">
        {formula ? `Roll ${formula}${manner.visibility === 'public' ? '' : ' in secret'}` : 'Tap some dice'}
      </span>
    </button>
    {#if formula}<button class="quiet" onclick={clear}>Clear</button>{/if}
  </div>
  <details>
    <summary>{manner.visibility === 'public' ? 'Secret roll or real dice' : 'Secret roll is on'}</summary>
    <div class="stack"><MannerFields bind:manner dice={sum(Object.values(counts))} /></div>
  </details>
  <Problem text={action.problem} />
</section>

<style>
  .dice {
    display: flex;
    justify-content: space-between;
  }

  .dice button {
    padding: var(--space-1);
  }

  .roll {
    flex: 1;
  }
</style>
