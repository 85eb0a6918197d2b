import type { Area, Mark, Point } from '@offcuff/table';
import { SvelteSet } from 'svelte/reactivity';

export type ToolName = 'move' | 'select' | 'draw' | 'ruler' | 'ping' | 'fog' | 'walls' | 'grid';

/** Something that is being drawn. */
export type Sketch = { mark: Mark } | { area: Area; covers: boolean } | { outline: Point[] };

/** A drag that a tool has taken on. */
export interface Drag {
  move(to: Point): void;
  end(): void;
  /** A second finger or Escape has interrupted it. */
  cancel(): void;
}

/** Characters, or a new marker, that will go wherever this person points. */
export interface Placing {
  name: string;
  characterIds: string[];
  marker?: { hidden: boolean };
}

/** Holds the chosen map tool, its settings and its unfinished work. */
export class ToolState {
  tool = $state<ToolName>('move');
  pen = $state<Mark['kind'] | 'eraser'>('pen');
  /** A seat's colour. Until one is chosen, this person's own. */
  color = $state<number>();
  /** In screen pixels at the time of drawing. */
  weight = $state(4);
  fogShape = $state<'rectangle' | 'polygon' | 'brush' | 'room'>('rectangle');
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
  placing = $state.raw<Placing>();
  /** Where the mouse is, while no button is down. */
  hover = $state.raw<Point>();
  /** Where the keyboard's crosshair is, while it shows. */
  crosshair = $state.raw<Point>();
  /** A drag that was started from the keyboard. */
  held = $state.raw<{ drag: Drag; moved: boolean }>();

  pick(tool: ToolName): void {
    this.tool = tool;
    this.crosshair = undefined;
    this.dropUnfinished();
  }

  dropUnfinished(): void {
    this.held?.drag.cancel();
    this.corners = [];
    this.labelAt = this.placing = this.ruler = this.held = undefined;
  }
}
