<script lang="ts">
  import type { Point } from '@offcuff/table';
  import { untrack, type Snippet } from 'svelte';
  import { CHARACTER_DRAG } from './drag-to-map';
  import Canvas from './Canvas.svelte';
  import { isPointing, showCrosshair } from './input/crosshair';
  import { Pointers, wheelOf } from './input/pointers';
  import type { MapState } from './map-state.svelte';
  import Overlay from './Overlay.svelte';
  import { placeAt } from './placing';
  import Pointing from './Pointing.svelte';
  import { followView, shareRuler, shareView } from './signals/sharing.svelte';

  const { mapState, title, children }: { mapState: MapState; title: string; children: Snippet } = $props();
  const helpId = $props.id();
  let opened = false;

  for (const share of [shareRuler, shareView, followView]) share(untrack(() => mapState));

  // Someone who picks a tool from the keyboard is shown at once how to go on with it.
  $effect(() => {
    if (isPointing(mapState) && document.activeElement?.matches(':focus-visible'))
      untrack(() => showCrosshair(mapState));
  });

  $effect(() => {
    const { table, pieces, sight, camera } = mapState;
    if (table.isGm || !table.seated) return;
    // Someone who has yet to join the party needs to see where it is.
    const first =
      pieces.find(({ own }) => own) ?? pieces.find(({ member }) => sight.isOn && member?.side === 'party');
    if (opened || !first || camera.screen.width <= 1) return;
    opened = true;
    camera.openOn(first.token);
  });

  function listen(viewport: HTMLElement): () => void {
    mapState.viewport = viewport;
    const pointers = new Pointers(mapState);
    const wheel = wheelOf(mapState.camera);
    const listening = new AbortController();
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      listener: (event: HTMLElementEventMap[Name]) => void,
    ): void => viewport.addEventListener(name, listener, { signal: listening.signal, passive: false });
    const at = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = viewport.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };

    on('pointerdown', (event) => {
      viewport.setPointerCapture(event.pointerId);
      viewport.focus({ preventScroll: true });
      // Without this, the mouse events that follow a tap would take the focus from a label's field.
      event.preventDefault();
      pointers.press(event, at(event));
    });
    on('pointermove', (event) => pointers.move(event, at(event)));
    on('pointerleave', () => (mapState.toolState.hover = undefined));
    on('pointerup', (event) => pointers.release(event));
    on('pointercancel', (event) => pointers.lose(event));
    on('touchend', (event) => event.cancelable && event.preventDefault());
    on('contextmenu', (event) => event.preventDefault());
    on('keydown', (event) => event.key === 'Escape' && pointers.interrupt() && event.stopPropagation());
    on('wheel', (event) => {
      event.preventDefault();
      wheel(event, at(event));
    });
    on('dragover', (event) => event.dataTransfer?.types.includes(CHARACTER_DRAG) && event.preventDefault());
    on('drop', (event) => {
      const characterId = event.dataTransfer?.getData(CHARACTER_DRAG);
      if (characterId)
        void placeAt(mapState, { name: '', characterIds: [characterId] }, mapState.camera.toMap(at(event)));
    });

    const resizing = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = viewport;
      if (width > 0 && height > 0) mapState.camera.screen = { width, height };
    });
    resizing.observe(viewport);
    return () => {
      listening.abort();
      resizing.disconnect();
      pointers.interrupt();
    };
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys pan and zoom it) -->
<div
  class={['lamplit', { aiming: mapState.toolState.tool !== 'move' || mapState.toolState.placing }]}
  style:--accent={mapState.table.listing.accent}
  role="application"
  aria-label="Map of {title}"
  aria-describedby={helpId}
  tabindex="0"
  {@attach listen}
>
  <Canvas {mapState} />
  {@render children()}
  <Overlay {mapState} />
  <Pointing {mapState} />
  {#if mapState.allInFog}
    <p class="muted">It is all in fog, until the GM reveals some.</p>
  {:else if mapState.sight.isOn && !mapState.table.isGm && !mapState.sight.exploredBox}
    <p class="muted">
      Nothing has been seen yet. The map shows once the GM puts {mapState.table.you.seatId !== null &&
      mapState.map.sight.mode === 'own'
        ? 'your token'
        : 'the party'} on it.
    </p>
  {/if}
</div>
<p id={helpId} hidden>
  Arrow keys pan, or move the chosen tokens. With a tool in hand they move a crosshair, and Enter starts and
  ends a stroke. Plus and minus zoom. The Tokens button lists what is on the map.
</p>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: clip;
    background: var(--table);

    cursor: grab;
    outline: none;
    touch-action: none;
    user-select: none;
  }

  /* The canvas would cover an outline. */
  div:focus-visible::after {
    position: absolute;
    inset: 0;
    border: 2px solid var(--ink);
    content: '';
    pointer-events: none;
  }

  div p {
    position: absolute;
    inset: 30% calc(var(--target) + var(--space-4)) auto;
    text-align: center;
    pointer-events: none;
  }

  .aiming {
    cursor: crosshair;
  }
</style>
