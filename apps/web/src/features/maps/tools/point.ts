import type { Point } from '@offcuff/table';
import type { Tool } from './tool';

export const ping: Tool = {
  hint: 'Tap to point something out. A double tap does the same with the move tool.',
  tap: (mapState, { at }) => mapState.ping(at),
};

export const ruler: Tool = {
  hint: 'Drag to measure. Everyone sees the ruler.',
  drag(mapState, { at, free }) {
    const { toolState, sceneId, signaller } = mapState;
    const snapped = (point: Point): Point =>
      free ? mapState.onMap(point) : mapState.lattice.snap(mapState.onMap(point), 1);
    const finish = (): void => {
      toolState.ruler = undefined;
      signaller.send({ kind: 'ruler', sceneId, ends: null });
    };
    return {
      move(to): void {
        toolState.ruler = [snapped(at), snapped(to)];
        signaller.hold({ kind: 'ruler', sceneId, ends: toolState.ruler });
      },
      end: finish,
      cancel: finish,
    };
  },
};
