<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { CardClock } from '@offcuff/table';
  import { useTable } from '../../../state/context';

  const { cardId, title, clock }: { cardId: string; title: string; clock: CardClock } = $props();
  const table = useTable();
  const { segments, filled } = $derived(clock);

  function rim(segment: number): string {
    const angle = (2 * Math.PI * segment) / segments;
    return `${Math.sin(angle)} ${-Math.cos(angle)}`;
  }

  function tick(by: number): Promise<void> {
    return table.act({ type: 'card.tick', cardId, by });
  }
</script>

<div class="row">
  <svg viewBox="-1.06 -1.06 2.12 2.12" aria-hidden="true">
    {#each { length: segments }, index (index)}
      <path class={{ filled: index < filled }} d="M0 0L{rim(index)}A1 1 0 0 1 {rim(index + 1)}Z" />
    {/each}
  </svg>
  <p class="serif grow">{filled} of {segments}</p>
  {#if table.seated}
    <button aria-label="Empty a segment of {title}" data-repeats onclick={() => tick(-1)}>
      <Minus size={17} />
    </button>
    <button aria-label="Fill a segment of {title}" data-repeats onclick={() => tick(1)}>
      <Plus size={17} />
    </button>
  {/if}
</div>

<style>
  svg {
    width: 3.6rem;
  }

  path {
    fill: var(--table);
    stroke: var(--edge);
    stroke-width: 0.05;
    stroke-linejoin: round;
    transition: fill 0.3s;
  }

  .filled {
    fill: var(--accent);
    stroke: var(--card);
  }

  button {
    padding: 0;
  }
</style>
