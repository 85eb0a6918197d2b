<script lang="ts" module>
  import { PIPS } from './pip-places';

  /** `strong` is a hit or a kept die, `weak` a miss, `dropped` a die that does not count. */
  export type DieLook = 'plain' | 'strong' | 'weak' | 'dropped';

  const SQUARE = 'M10 3h20q7 0 7 7v20q0 7-7 7h-20q-7 0-7-7v-20q0-7 7-7z';
  const ROUND = 'M20 2a18 18 0 1 0 .01 0z';
  const SHAPES: Record<number, string> = {
    3: 'M20 3c9 6 16 18 17 30-10 5-24 5-34 0C4 21 11 9 20 3z',
    4: 'M20 2 39 35H1z',
    6: SQUARE,
    8: 'M20 1 38 20 20 39 2 20z',
    10: 'M20 1 38 17v8L20 39 2 25v-8z',
    12: 'M20 1 39 15 32 37H8L1 15z',
    20: 'M20 1 37 10.500v19L20 39 3 29.500v-19z',
  };
</script>

<script lang="ts">
  interface Props {
    /** Leave out for a die that has not been rolled. */
    face?: number | undefined;
    sides?: number;
    /** It shows a minus, a blank or a plus. */
    fate?: boolean | undefined;
    look?: DieLook;
    /** Staggers the tumble. */
    index?: number;
  }

  const { face, sides = 6, fate = false, look = 'plain', index = 0 }: Props = $props();
  const pips = $derived(sides === 6 && face !== undefined ? PIPS[face - 1] : undefined);
  const digits = $derived(String(face ?? '').length);
</script>

<svg class="die {look}" viewBox="0 0 40 40" data-face={face} aria-hidden="true" style:--turn={index % 5}>
  <path d={fate ? SQUARE : (SHAPES[sides] ?? ROUND)} />
  {#if fate}
    <text x="20" y="20" font-size="30">{!face ? '' : face === 1 ? '+' : '−'}</text>
  {:else if pips}
    {#each pips as place (place)}<circle
        cx={11.5 + (place % 3) * 8.5}
        cy={11.5 + Math.floor(place / 3) * 8.5}
        r="3.2"
      />{/each}
  {:else if face !== undefined}
    <text x="20" y={sides === 4 ? 24 : 20.5} font-size={digits < 3 ? 17 : 44 / digits}>{face}</text>
  {/if}
  {#if look === 'dropped'}<line x1="3" y1="37" x2="37" y2="3" />{/if}
</svg>

<style>
  svg {
    width: var(--die, 2.1rem);
    height: var(--die, 2.1rem);
    overflow: visible;
    fill: var(--pip);
  }

  path {
    fill: var(--ivory);
    stroke: var(--edge);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  text {
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .strong {
    fill: var(--on-accent);
  }

  .strong path {
    fill: var(--accent);
    stroke: var(--accent);
  }

  .weak,
  .dropped {
    fill: var(--muted);
    scale: 0.8;
  }

  .weak path,
  .dropped path {
    fill: none;
    stroke-dasharray: 5 3;
  }

  line {
    stroke: var(--muted);
    stroke-width: 2.5;
  }

  :global(.fresh:not(.tumbling)) svg {
    animation: tumble calc(320ms + var(--turn) * 35ms) cubic-bezier(0.2, 0.7, 0.3, 1);
  }

  @keyframes tumble {
    from {
      opacity: 0;
      rotate: calc(-200deg - var(--turn) * 50deg);
      translate: -1.2rem -0.9rem;
    }
  }
</style>
