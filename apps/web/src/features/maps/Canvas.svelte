<script lang="ts">
  import type { Drawing, Point } from '@offcuff/table';
  import { dequal } from 'dequal';

  import { api } from '../../browser/server';
  import type { Mat } from './map-state.svelte';
  import { Easel } from './painting/paint-scheduler';
  import { paletteOf } from './painting/palette';
  import type { Figurine, Still } from './painting/static-layer';
  import type { Piece } from './pieces';

  const { mat }: { mat: Mat } = $props();
  const { table, kit } = $derived(mat);

  function figurine({ token, look }: Piece, { x, y }: Point): Figurine {
    const { id, size } = token;
    return { id, x, y, look, width: size * mat.map.grid.size, selected: mat.selectedIds.has(id) };
  }

  function isOwn({ authorId }: Drawing): boolean {
    return authorId === table.you.seatId;
  }

  function paint(canvas: HTMLDivElement): () => void {
    const easel = new Easel(canvas, async (id) => (await api.image(table.credentials, id)).value);
    const palette = paletteOf(canvas);
    let shown: Still | undefined;

    $effect(() => {
      const drawings = mat.drawings.filter(({ id }) => !kit.erasing.has(id));
      const still: Still = {
        map: mat.map,
        palette,
        aligning: kit.tool === 'grid',
        fog: mat.fog,
        seeThrough: table.isGm,
        drawings: { under: drawings.filter((one) => !isOwn(one)), over: drawings.filter(isOwn) },
        tokens: mat.pieces
          .filter((piece) => !mat.liftedTo(piece))
          .map((piece) => figurine(piece, piece.token))
          .sort((left, right) => right.width - left.width || Number(left.selected) - Number(right.selected)),
      };
      // Every roll and every step of a drag comes through here, and most change nothing that is still.
      if (!dequal(still, shown)) easel.showStill((shown = still));
    });
    $effect(() => {
      easel.showLifted(
        mat.pieces.filter((piece) => mat.liftedTo(piece)).map((piece) => figurine(piece, mat.placeOf(piece))),
      );
    });
    $effect(() => easel.look(mat.camera.framing));
    return () => easel.close();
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
