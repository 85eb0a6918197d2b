import { clamp } from '@offcuff/rules';
import { boxAround, pointAlong, type Door, type Segment, type Wall } from '@offcuff/table';
import type { Context } from 'konva/lib/Context';
import { DARK, IVORY, disc } from '../../images/emblem';
import type { Framing } from '../camera.svelte';
import type { Palette } from './palette';
import { overlap } from './tiles';

/** In screen pixels. Over smaller cells than `finestCell`, icons would hide the map. */
const ICON = { least: 7, most: 15, finestCell: 18 };
/** Each is drawn in a disc with a radius of 12. */
const SIGNS = {
  closed: `M-4.5,6.5V-2.5A4.5,4.5 0 0 1 4.5,-2.5V6.5ZM1,1.5a1.1,1.1 0 1 0 2.2,0a1.1,1.1 0 1 0 -2.2,0`,
  open: 'M-5.5,6.5V-6.5H5.5V6.5H4V-5H-3L1,-3.2V8.4Z',
  locked: 'M-5.5,-1H-4V-3.5A4,4 0 0 1 4,-3.5V-1H5.5V6.5H-5.5ZM-2.2,-1H2.2V-3.5A2.2,2.2 0 0 0 -2.2,-3.5Z',
};

/** In screen pixels, as `cell` is. It is 0 when there is no icon. */
export function doorIconRadius(cell: number): number {
  return cell < ICON.finestCell ? 0 : clamp(cell / 4, ICON.least, ICON.most);
}

export function paintDoorIcons(
  context: Context,
  doors: readonly Door[],
  cell: number,
  framing: Framing,
  palette: Palette,
): void {
  const radius = doorIconRadius(cell * framing.scale) / framing.scale;
  const rim = new Path2D(disc(11.3));
  for (const door of doors) {
    const at = pointAlong(door, 0.5);
    if (!overlap(boxAround([at], radius), framing)) continue;
    const color = { closed: IVORY, open: palette('--good'), locked: palette('--bad') }[door.state];
    context.save();
    context.translate(at.x, at.y);
    context.scale(radius / 12, radius / 12);
    context.fillStyle = `${DARK}e6`;
    context.fill(rim);
    context.strokeStyle = context.fillStyle = color;
    context.lineWidth = door.secret ? 2 : 1.2;
    context.setLineDash(door.secret ? [3.5, 3.6] : []);
    context.stroke(rim);
    context.fill(new Path2D(SIGNS[door.state]), 'evenodd');
    context.restore();
  }
}

/** A blank sheet has no picture to show where its walls, windows and closed doors are. */
export function paintWalls(
  context: Context,
  walls: readonly Omit<Wall, 'id'>[],
  doors: readonly Door[],
  cell: number,
  palette: Palette,
): void {
  const draw = (segments: readonly Segment[], color: string, width: number): void => {
    context.beginPath();
    for (const { from, to } of segments) {
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    }
    context.strokeStyle = color;
    context.lineWidth = width * cell;
    context.stroke();
  };
  context.lineCap = 'round';
  draw(
    doors.filter(({ state }) => state !== 'open'),
    palette('--amber'),
    0.07,
  );
  draw(
    walls.filter(({ kind }) => kind === 'window'),
    '#8ec5e8',
    0.05,
  );
  draw(
    walls.filter(({ kind }) => kind === 'wall'),
    palette('--muted'),
    0.11,
  );
}
