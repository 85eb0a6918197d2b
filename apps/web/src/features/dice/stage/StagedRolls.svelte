<script lang="ts">
  import { clamp, counted } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import { useTable } from '../../../state/context';
  import type { Moment } from '../tumbling';
  import DiceCanvas from './DiceCanvas.svelte';
  import { readRoll } from './read-roll';
  import { patchFor } from './tumble';

  /** Painting more would slow the map, and the card has them all. */
  const MOST_DICE = 20;
  const MOST_LINES = 4;
  const table = useTable();
  const props: { moment: Moment } = $props();
  // Dice that have been thrown keep their size and their path, whatever happens to the stage.
  const moment = untrack(() => props.moment);
  const { stage, places } = moment;
  const rolls = moment.entries.map((entry) => readRoll(table, entry));
  const all = rolls.flatMap((roll) => roll.dice);
  const dice = all.slice(0, MOST_DICE);
  const [first] = rolls;

  const largest = clamp(Math.min(stage.width, stage.height * 1.3) / 16, 38, 76);
  const width = Math.min(stage.width / places - 12, largest * 11);
  const height = Math.min(stage.height * 0.34, largest * (places > 1 ? 4.4 : 6));
  const patch =
    dice.length > 0 && height > 40 ? patchFor(dice.length, { width, height }, largest) : undefined;
  /** The first place is in the middle, and the others are to its right and left. */
  const offset = ([0, 1, -1][moment.place] ?? 0) * (width + 8);

  // One's own dice come from the near edge, and other people's from across the table.
  const mine = moment.entries[0]?.author?.seatId === table.you.seatId;
  const from = {
    x: (offset > 0 ? 1 : -1) * stage.width * (0.34 + Math.random() * 0.1),
    y: (mine ? 1 : -1) * stage.height * (0.16 + Math.random() * 0.14),
  };
  const lengthOf = ({ length }: string): string => (length > 22 ? 'long' : length > 9 ? 'medium' : '');
  const late = performance.now() - moment.at;

  // An animation that is only waiting to start still costs an extra pass over every frame of the map.
  let leaving = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (leaving = true), moment.leavesAfter - late - 250);
    return () => clearTimeout(timer);
  });
</script>

<div
  class="moment lamplit"
  style:--seat={first?.color}
  style:--lands="{moment.landsAfter - late}ms"
  style:left="calc(50% + {Math.round(offset - width / 2)}px)"
  style:width="{Math.round(width)}px"
  style:font-size="{clamp(largest / 2.9, 16, 28)}px"
>
  <div class={['tray', { leaving }]}>
    {#if patch}<DiceCanvas {dice} {patch} {moment} {from} />{/if}
    {#if first}
      <div class="caption">
        {#if rolls.length === 1}
          <p class="who">{first.who}</p>
          <p class={['title serif', first.tone, lengthOf(first.title)]}>{first.title}</p>
          {#each first.details.slice(0, MOST_LINES) as detail, index (index)}<p class="detail">
              {detail}
            </p>{/each}
        {:else}
          <div class="several">
            {#each rolls.slice(0, MOST_LINES) as { who, color, title, tone }, index (index)}
              <p class="who" style:--seat={color}>{who}</p>
              <p class={['title long serif', tone]}>{title}</p>
            {/each}
          </div>
        {/if}
        {#if rolls.length > MOST_LINES}
          <p class="detail">and {counted(rolls.length - MOST_LINES, 'more roll')} in the log</p>
        {:else if all.length > dice.length}
          <p class="detail">{dice.length} of {all.length} dice</p>
        {/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .moment {
    position: absolute;
    /* It sits above the middle, clear of the forms at the foot of the stage. */
    inset-block: 0 18%;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
  }

  .tray {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 11em;
    max-width: 100%;
    color: var(--ink);
  }

  .leaving {
    animation: leave 250ms ease-in forwards;
  }

  /* The tray comes up under the dice as they settle, so that they can be read over any map or text. */
  .tray::before {
    position: absolute;
    inset: 0;
    border: 1px solid color-mix(in srgb, var(--seat) 55%, var(--table));
    border-radius: 1.4em;
    background: radial-gradient(
      ellipse 80% 70% at 50% 28%,
      color-mix(in srgb, var(--seat) 20%, var(--card)),
      var(--table)
    );
    box-shadow: 0 8px 20px rgb(0 0 0 / 40%);
    content: '';
    animation: appear 260ms calc(var(--lands) - 260ms) backwards;
  }

  .tray > :global(canvas) {
    margin-bottom: -0.5em;
    animation: appear 90ms;
  }

  .caption {
    position: relative;
    max-width: 100%;
    padding: 0 1.2em 1em;
    text-align: center;
    animation: arrive 140ms var(--lands) ease-out backwards;
  }

  .caption:first-child {
    padding-top: 1em;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    text-wrap: balance;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .who {
    color: var(--seat);
    font-size: 0.8em;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .title {
    font-size: 2.3em;
  }

  .medium {
    font-size: 1.75em;
  }

  .long {
    font-size: 1.3em;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .detail {
    color: var(--muted);
    font-size: 0.92em;
  }

  .several {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.15em 1em;
    align-items: baseline;
    padding-top: 0.4em;
    text-align: start;
  }

  .several p {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.88;
    }
  }

  /* It goes the way of the log. */
  @keyframes leave {
    to {
      opacity: 0;
      translate: 6em;
    }
  }
</style>
