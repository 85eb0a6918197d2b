<script lang="ts">
  import type { Drawing, Point } from '@offcuff/table';
  import { dequal } from 'dequal';

  import { api } from '../../browser/server';
  import type { MapState } from './map-state.svelte';
  import { PaintScheduler } from './painting/paint-scheduler';
  import { paletteOf } from './painting/palette';
  import type { StaticLayer } from './painting/painter';
  import type { FetchSquare } from './painting/picture';
  import type { PaintedToken } from './painting/tokens';
  import type { MapPiece } from './pieces';

  const { mapState }: { mapState: MapState } = $props();
  const { table, toolState, sight } = $derived(mapState);

  function paintedToken({ token, appearance }: MapPiece, { x, y }: Point): PaintedToken {
    const { id, size } = token;
    return {
      x,
      y,
      appearance,
      width: size * mapState.map.grid.size,
      selected: mapState.selectedIds.has(id),
    };
  }

  function isOwn({ authorId }: Drawing): boolean {
    return authorId === table.you.seatId;
  }

  const fetchSquare: FetchSquare = async ({ level, source }) => {
    const { credentials, isViewAs, you } = table;
    if ('imageId' in source) return (await api.mapTile(credentials, source.imageId)).value;
    const { column, row } = source;
    const viewer = isViewAs && { as: you.seatId };
    return (await api.mapPiece(credentials, { sceneId: mapState.sceneId, level, column, row, ...viewer }))
      .value;
  };

  function paint(canvas: HTMLDivElement): () => void {
    const scheduler = new PaintScheduler(canvas, {
      image: async (id) => (await api.image(table.credentials, id)).value,
      square: fetchSquare,
    });
    const palette = paletteOf(canvas);
    let shown: StaticLayer | undefined;

    $effect(() => {
      const drawings = mapState.drawings.filter(({ id }) => !toolState.erasing.has(id));
      const staticLayer: StaticLayer = {
        map: mapState.map,
        palette,
        aligning: toolState.tool === 'grid',
        fog: mapState.fog,
        seeThrough: table.isGm,
        drawings: { under: drawings.filter((one) => !isOwn(one)), over: drawings.filter(isOwn) },
        tokens: mapState.pieces
          .filter((piece) => !mapState.liftedTo(piece))
          .map((piece) => paintedToken(piece, piece.token)),
        shown: sight.shown,
        vision: sight.vision,
        walls: sight.walls,
        doors: toolState.tool === 'walls' ? [] : mapState.shownDoors,
      };
      // This effect runs on every roll and every step of a drag, but most of those leave the static layer unchanged.
      if (!dequal(staticLayer, shown)) scheduler.showStatic((shown = staticLayer));
    });
    $effect(() => {
      scheduler.showLifted(
        mapState.pieces
          .filter((piece) => mapState.liftedTo(piece))
          .map((piece) => paintedToken(piece, mapState.placeOf(piece))),
      );
    });
    $effect(() => scheduler.setFraming(mapState.camera.framing));
    return () => scheduler.close();
  }
</script>

<div aria-hidden="true" {@attach paint}></div>

<style>
  div {
    position: absolute;
    transform-origin: 0 0;
    pointer-events: none;
    will-change: transform;
  }
</style>
