import type { Point } from '@offcuff/table';
import type { Tool } from './tool';

export const ping: Tool = {
  hint: 'Tap to point something out. A double tap does the same with the move tool.',
  tap: (mat, { at }) => mat.ping(at),
};

export const ruler: Tool = {
  hint: 'Drag to measure. Everyone sees the ruler.',
  drag(mat, { at, free }) {
    const { kit, sceneId, signaller } = mat;
    const snapped = (point: Point): Point =>
      free ? mat.onSheet(point) : mat.lattice.snap(mat.onSheet(point), 1);
    const finish = (): void => {
      kit.ruler = undefined;
      signaller.send({ kind: 'ruler', sceneId, ends: null });
    };
    return {
      move(to): void {
        kit.ruler = [snapped(at), snapped(to)];
        signaller.hold({ kind: 'ruler', sceneId, ends: kit.ruler });
      },
      end: finish,
      cancel: finish,
    };
  },
};
