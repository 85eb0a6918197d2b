<script lang="ts">
  import { untrack } from 'svelte';
  import type { Framing } from '../camera.svelte';
  import type { MapState } from '../map-state.svelte';
  import { pathOf } from '../marks';
  import { KIND_NAMES, editorOf, type Draft } from './editor.svelte';
  import { nextLine } from './gestures';
  import { paintWalls, type WallPicture } from './paint-walls';

  /** A crowd of walls is painted again once the camera has rested this long. Until then its picture is moved. */
  const REST = 120;

  const { mapState }: { mapState: MapState } = $props();
  const editor = untrack(() => editorOf(mapState));
  const { toolState, camera } = editor.mapState;
  const blocks = $derived(mapState.map.sight.objects);
  const picture: WallPicture = $derived.by(() => {
    const { lines, chosen, lights, chosenLight, furniture, lifted } = editor;
    const stays = ({ id }: { id: string }): boolean => !lifted.has(id);
    return {
      lines: lines.filter(stays),
      chosen: chosen.filter(stays),
      lights: lights.filter(stays),
      chosenLight,
      furniture: blocks ? furniture : [],
    };
  });
  const draft: Draft = $derived.by(() => {
    const at = toolState.crosshair ?? toolState.hover;
    if (editor.draft) return editor.draft;
    if (!at || !(editor.mode in KIND_NAMES)) return {};
    const by = toolState.crosshair ? 'keys' : 'mouse';
    const line = nextLine(editor, { at, by, adding: false, free: false });
    return { lines: [line], corner: line.to };
  });
  let painted = $state.raw<{ picture: WallPicture; framing: Framing; crowded: boolean }>();
  const transform = $derived.by(() => {
    const { framing = camera.framing } = painted ?? {};
    const { x, y } = camera.toScreen(framing);
    return `translate(${x}px, ${y}px) scale(${camera.framing.scale / framing.scale})`;
  });

  function paint(canvas: HTMLCanvasElement): () => void {
    const wanted = { picture, framing: camera.framing };
    const { width, height } = camera.screen;
    const run = (): void => {
      const density = Math.min(2, devicePixelRatio);
      canvas.width = width * density;
      canvas.height = height * density;
      const context = canvas.getContext('2d');
      context?.scale(density, density);
      if (context) painted = { ...wanted, crowded: paintWalls(context, wanted.picture, wanted.framing) };
    };
    const waits = untrack(() => painted?.crowded && painted.picture === picture);
    const timer = waits ? setTimeout(run, REST) : undefined;
    if (!waits) run();
    return () => clearTimeout(timer);
  }
</script>

<canvas aria-hidden="true" style:transform {@attach paint}></canvas>
<svg aria-hidden="true">
  {const path = $derived(
    (draft.lines ?? []).map(({ from, to }) => pathOf([camera.toScreen(from), camera.toScreen(to)])).join(''),
  )}
  <path class="edge" d={path} /><path d={path} />
  {#if draft.light}
    {const { x, y } = $derived(camera.toScreen(draft.light))}
    <circle cx={x} cy={y} r={draft.light.range * camera.framing.scale} />
  {/if}
  {#each [editor.chain[0], editor.chain.at(-1), draft.corner, draft.light] as corner, index (index)}
    {#if corner}
      {const { x, y } = $derived(camera.toScreen(corner))}
      <circle class="edge" cx={x} cy={y} r="8" /><circle class={{ last: index === 1 }} cx={x} cy={y} r="8" />
    {/if}
  {/each}
</svg>

<style>
  canvas,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    transform-origin: 0 0;
    pointer-events: none;
  }

  svg {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linecap: round;
  }

  .edge {
    stroke: var(--table);
    stroke-width: 6;
  }

  .last {
    fill: var(--accent);
  }
</style>
