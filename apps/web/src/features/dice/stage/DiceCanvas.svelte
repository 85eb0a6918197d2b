<script lang="ts">
  import { untrack } from 'svelte';
  import type { Moment } from '../tumbling';
  import { clatter } from './clatter';
  import { paintDie, paintShadow, type Rgb } from './paint-die';
  import { markSolid, restingPose, type ThrownDie } from './thrown-die';
  import { placingAt, planTumbles, remaining, TRAIL, type Patch } from './tumble';

  interface Props {
    dice: ThrownDie[];
    patch: Patch;
    moment: Moment;
    /** Where the throw starts, measured from where it lands. */
    from: { x: number; y: number };
  }

  /** A die that does not count loses its colour as it settles. */
  const SPARE: Rgb = [166, 160, 152];
  /** A large throw moves on every frame, but is painted afresh less often, by this many milliseconds for each die. */
  const TIME_FOR_A_DIE = 4;
  const { dice, patch, moment, from }: Props = $props();
  const density = Math.min(devicePixelRatio, 2);
  const trail = $derived(Math.round(TRAIL * patch.radius));
  const width = $derived(Math.round(patch.width) + trail);
  /** How far the canvas reaches to the left of the patch. */
  const inset = $derived(from.x < 0 ? trail : 0);

  /** A canvas cannot read the theme's colours, so the browser works each out as the canvas's own text colour. */
  function resolve(canvas: HTMLCanvasElement, color: string): Rgb {
    canvas.style.color = color;
    const [red = 0, green = 0, blue = 0] =
      getComputedStyle(canvas)
        .color.match(/[\d.]+/g)
        ?.map(Number) ?? [];
    return [red, green, blue];
  }

  /** The canvas is only as large as the dice, and crosses the stage with them. Painting stops once they lie still. */
  function animate(canvas: HTMLCanvasElement): (() => void) | undefined {
    const context = canvas.getContext('2d');
    if (!context) return undefined;
    const font = getComputedStyle(canvas).fontFamily;
    const colors = new Map(
      [...new Set(dice.map(({ color }) => color))].map((one) => [one, resolve(canvas, one)]),
    );
    const tumbles = planTumbles(patch, Math.atan2(-from.y, -from.x), moment.landsAfter, Math.random);
    const thrown = tumbles.flatMap((tumble, at) => {
      const die = dice[at];
      if (!die) return [];
      const marked = markSolid(die);
      return { die, tumble, marked, rest: restingPose(marked, tumble.twist) };
    });
    let frame = 0;

    const paint = (elapsed: number): void => {
      const still = elapsed >= moment.landsAfter;
      context.setTransform(density, 0, 0, density, inset * density, 0);
      context.clearRect(-inset, 0, width, patch.height);
      const placed = thrown
        .map((one) => ({ ...one, placing: placingAt(one.tumble, one.rest, patch.radius, elapsed) }))
        .sort((a, b) => a.placing.height - b.placing.height);
      for (const { die, placing } of placed) {
        if (die.spare) placing.radius *= 1 - placing.settled * 0.2;
        paintShadow(context, placing);
      }
      for (const { die, marked, placing } of placed) {
        const own = colors.get(die.color) ?? SPARE;
        const faded = (at: 0 | 1 | 2): number => own[at] + (SPARE[at] - own[at]) * placing.settled;
        paintDie(context, marked, placing, {
          color: die.spare ? [faded(0), faded(1), faded(2)] : own,
          font,
          still,
        });
      }
    };
    let paintedAt = -Infinity;
    const step = (): void => {
      const elapsed = moment.still ? moment.landsAfter : performance.now() - moment.at;
      const left = remaining(elapsed, moment.landsAfter * 0.9, 2);
      // Whole pixels are copied to the screen, where fractions would have to be blended.
      canvas.style.translate = `${Math.round(from.x * left)}px ${Math.round(from.y * left)}px`;
      if (elapsed >= moment.landsAfter || elapsed - paintedAt >= Math.min(dice.length * TIME_FOR_A_DIE, 45))
        paint((paintedAt = elapsed));
      if (elapsed < moment.landsAfter) frame = requestAnimationFrame(step);
    };

    step();
    if (moment.still) clatter([0], 0);
    else
      clatter(
        tumbles.map(({ duration }) => duration),
        performance.now() - moment.at,
      );
    return () => cancelAnimationFrame(frame);
  }
</script>

<canvas
  width={width * density}
  height={Math.floor(patch.height) * density}
  style:width="{width}px"
  style:margin-inline="{-inset}px {inset - trail}px"
  data-dice={dice.map(({ sides, face = '?' }) => `d${sides}:${face}`).join(' ')}
  {@attach (canvas: HTMLCanvasElement) => untrack(() => animate(canvas))}
></canvas>

<style>
  canvas {
    flex: none;
    max-width: none;
    font-family: var(--serif);
    will-change: translate;
  }
</style>
