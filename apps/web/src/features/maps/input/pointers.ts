import { clamp } from '@offcuff/rules';
import { distance, type Point } from '@offcuff/table';
import type { Camera } from '../camera.svelte';
import type { MapState } from '../map-state.svelte';
import { toolOf } from '../tools';
import type { Drag } from '../tools/tool-state.svelte';
import type { Press, Tool } from '../tools/tool';
import { hideCrosshair } from './crosshair';

/** How far a pointer can wander, in screen pixels, and still have made a tap. */
const WOBBLE = 5;
const LONG_PRESS = 450;
const DOUBLE_TAP = { time: 350, distance: 24 };

type Phase =
  | { name: 'idle' }
  | { name: 'pressed'; from: Point; press: Press; tool: Tool; since: number }
  | { name: 'dragging'; drag: Drag }
  | { name: 'panning' };

function middleOf(points: Point[]): Point {
  const [first = { x: 0, y: 0 }, second = first] = points;
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
}

function spreadOf([first, second]: Point[]): number {
  return first && second ? distance(first, second) || 1 : 1;
}

/** Turns mouse, pen and fingers into taps and drags for the tool in hand, or into pans and pinches. */
export class Pointers {
  private readonly down = new Map<number, Point>();
  private phase: Phase = { name: 'idle' };
  private lastTap = { time: -Infinity, x: 0, y: 0 };

  constructor(private readonly mapState: MapState) {}

  press(event: PointerEvent, from: Point): void {
    const { mapState } = this;
    // This is the first finger of a new touch, so any that are still listed were lifted without an event.
    if (event.isPrimary) this.down.clear();
    this.down.set(event.pointerId, from);
    this.interrupt();
    hideCrosshair(mapState);
    if (this.down.size > 1 || event.button !== 0 || !mapState.table.seated) return;
    const by = event.pointerType === 'touch' ? 'finger' : 'mouse';
    const press: Press = { at: mapState.camera.toMap(from), adding: event.shiftKey, free: event.altKey, by };
    this.phase = { name: 'pressed', from, press, tool: toolOf(mapState.toolState), since: event.timeStamp };
  }

  move({ pointerId }: PointerEvent, to: Point): void {
    const { mapState } = this;
    mapState.toolState.hover = this.down.size === 0 ? mapState.camera.toMap(to) : undefined;
    if (!this.down.has(pointerId)) return;
    if (this.phase.name === 'pressed') {
      if (distance(this.phase.from, to) < WOBBLE) return;
      const drag = this.phase.tool.drag?.(mapState, this.phase.press);
      this.phase = drag ? { name: 'dragging', drag } : { name: 'panning' };
    }
    const before = [...this.down.values()];
    this.down.set(pointerId, to);
    if (this.phase.name === 'dragging') this.phase.drag.move(mapState.camera.toMap(to));
    else this.steer(before, [...this.down.values()]);
  }

  release({ pointerId, timeStamp }: PointerEvent): void {
    if (!this.down.delete(pointerId) || this.down.size > 0) return;
    const { phase } = this;
    this.phase = { name: 'idle' };
    if (phase.name === 'dragging') phase.drag.end();
    if (phase.name === 'pressed') this.tap(phase, timeStamp);
  }

  lose({ pointerId }: PointerEvent): void {
    if (this.down.delete(pointerId)) this.interrupt();
  }

  /** Makes the pointers that are still down pan the map. Returns whether a tool's drag was cancelled. */
  interrupt(): boolean {
    const { phase } = this;
    this.phase = { name: this.down.size > 0 ? 'panning' : 'idle' };
    if (phase.name === 'dragging') phase.drag.cancel();
    return phase.name === 'dragging';
  }

  private steer(before: Point[], after: Point[]): void {
    const from = middleOf(before);
    const to = middleOf(after);
    this.mapState.camera.pan({ x: to.x - from.x, y: to.y - from.y });
    if (after.length > 1) this.mapState.camera.zoom(spreadOf(after) / spreadOf(before), to);
  }

  private tap({ from, press, tool, since }: Extract<Phase, { name: 'pressed' }>, time: number): void {
    const { mapState, lastTap } = this;
    const again = time - lastTap.time < DOUBLE_TAP.time && distance(lastTap, from) < DOUBLE_TAP.distance;
    this.lastTap = { ...from, time };
    if (again && mapState.toolState.tool === 'move') mapState.ping(press.at);
    else tool.tap?.(mapState, { ...press, long: time - since >= LONG_PRESS });
  }
}

/** A mouse wheel moves at least this far at a notch, and never sideways. A trackpad starts gently. */
const NOTCH = 40;
const SAME_GESTURE = 250;
const STRONGEST = 20;

/** A wheel or a trackpad's pinch zooms, and two fingers on a trackpad pan. */
export function wheelOf(camera: Camera): (event: WheelEvent, onScreen: Point) => void {
  let last = { time: -Infinity, zooms: false };
  return ({ deltaMode, deltaX, deltaY, ctrlKey, timeStamp }, onScreen) => {
    const inLines = deltaMode !== WheelEvent.DOM_DELTA_PIXEL;
    const notched = inLines || (deltaX === 0 && Math.abs(deltaY) >= NOTCH);
    last = { time: timeStamp, zooms: timeStamp - last.time < SAME_GESTURE ? last.zooms : notched };
    const push = clamp(inLines ? deltaY * NOTCH : deltaY, -STRONGEST, STRONGEST);
    if (ctrlKey || last.zooms) camera.zoom(Math.exp(-push / 100), onScreen);
    else camera.pan({ x: -deltaX, y: -deltaY });
  };
}
