<script lang="ts">
  import { figure, sum } from '@offcuff/rules';

  const MOST_BARS = 48;
  const { odds }: { odds: [total: number, chance: number][] } = $props();
  const lowest = $derived(odds[0]?.[0] ?? 0);
  const highest = $derived(odds.at(-1)?.[0] ?? 0);
  /** Adding 0 turns a rounded -0 into 0. */
  const average = $derived(Math.round(sum(odds.map(([total, chance]) => total * chance)) * 100) / 100 + 0);
  /** Neighbouring totals share a bar when there are too many to draw. */
  const bars = $derived.by(() => {
    const size = Math.ceil(odds.length / MOST_BARS);
    return Array.from({ length: Math.ceil(odds.length / size) }, (_, index) => ({
      from: odds[index * size]?.[0] ?? 0,
      chance: sum(odds.slice(index * size, (index + 1) * size).map(([, chance]) => chance)),
    }));
  });
  const tallest = $derived(Math.max(...bars.map(({ chance }) => chance)));
  let pointed = $state<number>();
  const bar = $derived(bars[pointed ?? -1]);
  const atLeast = $derived.by(() => {
    const share = sum(bars.slice(pointed).map(({ chance }) => chance));
    // Only the lowest total is certain, so no other may be rounded up to 100%.
    if (pointed !== 0 && share > 0.999) return '>99.9%';
    return share.toLocaleString('en-US', { style: 'percent', maximumSignificantDigits: 3 });
  });
</script>

<figure>
  <div
    class="bars"
    aria-hidden="true"
    onpointerleave={({ pointerType }) => (pointed = pointerType === 'mouse' ? undefined : pointed)}
  >
    {#each bars as { chance }, index (index)}
      <span
        role="presentation"
        class={{ faded: index < (pointed ?? 0) }}
        onpointerenter={() => (pointed = index)}
      >
        <i style:height="{(100 * chance) / tallest}%"></i>
      </span>
    {/each}
  </div>
  <figcaption class="muted">
    <span><span class="unseen">From</span> {figure(lowest)}</span>
    <span>
      {bar ? `${figure(bar.from)} or more: ${atLeast}` : `average ${figure(average)}`}
    </span>
    <span><span class="unseen">to</span> {figure(highest)}</span>
  </figcaption>
</figure>

<style>
  .bars {
    display: flex;
    gap: 1px;
    height: 2.75rem;
  }

  .bars span {
    display: flex;
    flex: 1;
    align-items: end;
  }

  i {
    flex: 1;
    min-height: 1px;
    border-radius: 2px 2px 0 0;
    background: var(--accent);
  }

  .faded {
    opacity: 0.35;
  }

  figcaption {
    position: relative;
    display: flex;
    justify-content: space-between;
  }
</style>
