import type { Area, Mark, Point } from '@offcuff/table';
import { SvelteSet } from 'svelte/reactivity';

export type ToolName = 'move' | 'select' | 'draw' | 'ruler' | 'ping' | 'fog' | 'grid';

/** Something that is being drawn. */
export type Sketch = { mark: Mark } | { area: Area; covers: boolean } | { outline: Point[] };

/** Holds the chosen map tool, its settings and its unfinished work. */
export class ToolState {
  tool = $state<ToolName>('move');
  pen = $state<Mark['kind'] | 'eraser'>('pen');
  /** A seat's colour. Until one is chosen, this person's own. */
  color = $state<number>();
  /** In screen pixels at the time of drawing. */
  weight = $state(4);
  fogShape = $state<'rectangle' | 'polygon' | 'brush'>('rectangle');
  covers = $state(true);
  /** How many cells a drag spans when lining up the grid. */
  span = $state(3);

  sketch = $state.raw<Sketch>();
  /** The drawings that the eraser has touched in this stroke. */
  readonly erasing = new SvelteSet<string>();
  corners = $state.raw<Point[]>([]);
  ruler = $state.raw<[Point, Point]>();
  /** Where a label is being typed. */
  labelAt = $state.raw<Point>();

  pick(tool: ToolName): void {
    this.tool = tool;
    this.dropUnfinished();
  }

  dropUnfinished(): void {
    this.corners = [];
    this.labelAt = undefined;
  }
}
