import { clamp } from '@offcuff/rules';
import type { Point } from '@offcuff/table';
import type { Camera } from '../camera.svelte';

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
