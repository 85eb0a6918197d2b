<script lang="ts">
  import type { EntryHeader } from '@offcuff/rules';
  import { BLIND_ROLL, throwsOf } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import type StagedRollsView from './stage/StagedRolls.svelte';
  import { LANDS_AFTER, onStage, type Moment } from './tumbling';

  /** A stage this wide has places for three rolls at once, so long as each has few dice. */
  const WIDE = 760;
  const FEW = 5;
  /** On a phone a roll covers most of the screen, so it leaves sooner. */
  const NARROW = 500;
  const TIME_TO_READ = 850;
  const table = useTable();
  let StagedRolls = $state<typeof StagedRollsView>();
  let moments = $state.raw<Moment[]>([]);

  async function load(): Promise<void> {
    try {
      StagedRolls = (await import('./stage/StagedRolls.svelte')).default;
    } catch {
      // The log still has every roll.
    }
  }

  /** Nothing waits in a queue. When every place is taken, the oldest roll gives way. */
  function show(host: HTMLElement, entries: EntryHeader[]): void {
    if (document.hidden || host.clientWidth === 0) return;
    void load();
    const stage = { width: host.clientWidth, height: host.clientHeight };
    const count = entries.flatMap(throwsOf).flatMap(({ draws }) => draws).length;
    const places = stage.width < WIDE || count > FEW || entries.length > 1 ? 1 : 3;
    const staying = moments.filter((other) => other.places === places);
    if (staying.length === places) staying.shift();
    const place = [0, 1, 2].findIndex((free) => staying.every((other) => other.place !== free));
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const leavesAfter = stage.width < NARROW ? 2_800 : 4_200;
    const landsAfter = table.scene ? LANDS_AFTER.inScene : LANDS_AFTER.otherwise;
    const moment = { entries, at: performance.now(), landsAfter, leavesAfter, stage, places, place, still };
    clear((other) => !staying.includes(other));
    moments = [...staying, moment];
    for (const { id } of entries) onStage.set(id, still ? 'landed' : 'tumbling');
    setTimeout(() => {
      for (const { id } of entries) if (onStage.has(id)) onStage.set(id, 'landed');
    }, landsAfter);
    setTimeout(() => clear((other) => other === moment), leavesAfter);
  }

  function clear(leaves: (moment: Moment) => boolean): void {
    for (const { id } of moments.filter(leaves).flatMap(({ entries }) => entries)) onStage.delete(id);
    moments = moments.filter((moment) => !leaves(moment));
  }

  /** Whoever presses something has moved on, and gets the stage back, once there has been time to read the outcome. */
  function onpointerdown(): void {
    clear(({ at, landsAfter }) => performance.now() - at > landsAfter + TIME_TO_READ);
  }

  function listen(host: HTMLElement): () => void {
    const arrived: EntryHeader[] = [];
    function arrive(entry: EntryHeader): void {
      const hasDice = throwsOf(entry).some(({ draws, concealed }) => draws.length > 0 || concealed);
      if ((hasDice || entry.kind === BLIND_ROLL) && arrived.push(entry) === 1)
        queueMicrotask(() => show(host, arrived.splice(0)));
    }
    /** A roll that is no longer true leaves the stage at once. */
    function withdraw(entry: EntryHeader): void {
      if (entry.struck ?? ['corrected', 'superseded', 'deletedBy'].some((change) => change in entry))
        clear(({ entries }) => entries.some(({ id }) => id === entry.id));
    }
    const { client } = table;
    const stops = [
      client.on('entry', arrive),
      client.on('revealed', arrive),
      client.on('rewritten', withdraw),
    ];
    return () => {
      for (const stop of stops) stop();
      clear(() => true);
    };
  }

  $effect(() => {
    if (table.ui.composing) void load();
  });
</script>

<svelte:window {onpointerdown} />

<!-- The log has the same rolls in words. -->
<div data-stage-dice aria-hidden="true" {@attach listen}>
  {#if StagedRolls}
    {#each moments as moment (moment)}
      <svelte:boundary onerror={(error: unknown) => reportError(error)}>
        <StagedRolls {moment} />
      </svelte:boundary>
    {/each}
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }
</style>
