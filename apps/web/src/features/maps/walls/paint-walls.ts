import { pointAlong, type Light, type Point, type Segment, type WallKind } from '@offcuff/table';
import type { Framing } from '../camera.svelte';
import { kindOf, type WallOrDoor } from './editor.svelte';

export interface WallPicture {
  lines: readonly WallOrDoor[];
  chosen: readonly Segment[];
  furniture: readonly Segment[];
  lights: readonly Light[];
  chosenLight: Light | undefined;
}

type Stroke = [color: string, width: number, dashes?: number[]];

/** These lie on the map's own picture, so they are the same in both themes, and each has a dark edge. */
const DARK = '#15100c';
const COLORS = { wall: '#ffb84d', window: '#7fd6ff', door: '#8fe388', secret: '#e3a0f5', light: '#fff07a' };
/** A wall is a line, a window a double line, a door a bar, and a secret door a broken bar. */
const STROKES: Record<WallKind | 'furniture' | 'chosen', Stroke[]> = {
  chosen: [
    [DARK, 20],
    ['#ffffff', 17],
  ],
  furniture: [
    [DARK, 3],
    ['#e8dcc8', 1.5, [2, 3]],
  ],
  wall: [
    [DARK, 6],
    [COLORS.wall, 3],
  ],
  window: [
    [DARK, 10],
    [COLORS.window, 7],
    [DARK, 3],
  ],
  door: [
    [DARK, 11],
    [COLORS.door, 8],
  ],
  'secret-door': [
    [DARK, 11],
    [COLORS.secret, 8, [4, 3]],
  ],
};
const PADLOCK = 'M-5-1h10v7h-10zM-3.6-1v-2a3.6 3.6 0 0 1 7.2 0v2h-1.6v-2a2 2 0 0 0-4 0v2z';
/** With more than this in view, walls are thin and have no corners, which could not be told apart anyway. */
const CROWD = 2_000;
/** A canvas takes far longer over one huge path than over the same lines in small ones. */
const LINES_A_PATH = 100;
const MARGIN = 12;

/** Paints what is in view, in screen pixels. Returns whether that was a crowd, and so slow. */
export function paintWalls(
  context: CanvasRenderingContext2D,
  picture: WallPicture,
  { x, y, width, height, scale }: Framing,
): boolean {
  const onScreen = (at: Point): [number, number] => [(at.x - x) * scale, (at.y - y) * scale];
  const isInView = ({ from, to }: Segment, margin = MARGIN / scale): boolean =>
    Math.max(from.x, to.x) >= x - margin &&
    Math.min(from.x, to.x) <= x + width + margin &&
    Math.max(from.y, to.y) >= y - margin &&
    Math.min(from.y, to.y) <= y + height + margin;
  const [lines, furniture] = [
    picture.lines.filter((one) => isInView(one)),
    picture.furniture.filter((one) => isInView(one)),
  ];
  const crowded = lines.length + furniture.length > CROWD;

  function stroke(segments: readonly Segment[], strokes: Stroke[]): void {
    for (const [color, thickness, dashes = []] of strokes) {
      context.strokeStyle = color;
      context.lineWidth = crowded ? thickness / 3 : thickness;
      context.setLineDash(dashes);
      for (let start = 0; start < segments.length; start += LINES_A_PATH) {
        context.beginPath();
        for (const { from, to } of segments.slice(start, start + LINES_A_PATH)) {
          context.moveTo(...onScreen(from));
          context.lineTo(...onScreen(to));
        }
        context.stroke();
      }
    }
    context.setLineDash([]);
  }

  function disc(at: Point, radius: number, color: string): void {
    context.beginPath();
    context.arc(...onScreen(at), radius, 0, 2 * Math.PI);
    context.fillStyle = color;
    context.fill();
  }

  for (const light of picture.lights) {
    if (!isInView({ from: light, to: light }, light.range)) continue;
    const isChosen = light.id === picture.chosenLight?.id;
    disc(light, light.range * scale, isChosen ? `${COLORS.light}30` : 'transparent');
    context.strokeStyle = isChosen ? COLORS.light : `${COLORS.light}90`;
    context.lineWidth = isChosen ? 2 : 1;
    context.stroke();
  }

  stroke(
    picture.chosen.filter((one) => isInView(one)),
    STROKES.chosen,
  );
  stroke(furniture, STROKES.furniture);
  for (const kind of ['wall', 'window', 'door', 'secret-door'] as const)
    stroke(
      lines.filter((line) => kindOf(line) === kind),
      STROKES[kind],
    );
  if (!crowded)
    for (const { from, to } of lines) {
      // The corners of a curve would hide it.
      if ((Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) * scale < MARGIN) continue;
      for (const end of [from, to]) {
        disc(end, 4, DARK);
        disc(end, 2.5, '#ffffff');
      }
    }

  for (const line of lines) {
    if (!('state' in line) || line.state !== 'locked') continue;
    const middle = pointAlong(line, 0.5);
    disc(middle, 10, DARK);
    context.save();
    context.translate(...onScreen(middle));
    context.fillStyle = '#ffffff';
    context.fill(new Path2D(PADLOCK));
    context.restore();
  }
  for (const light of picture.lights) {
    if (light.id === picture.chosenLight?.id) disc(light, 13, '#ffffff');
    disc(light, 10, DARK);
    disc(light, 5, COLORS.light);
    const rays = [0, 1, 2, 3].map((step): Segment => {
      const [across, down] = [Math.cos((step * Math.PI) / 4), Math.sin((step * Math.PI) / 4)];
      const tip = (length: number): Point => ({
        x: light.x + (across * length) / scale,
        y: light.y + (down * length) / scale,
      });
      return { from: tip(-8.5), to: tip(8.5) };
    });
    stroke(rays, [[COLORS.light, 1.5]]);
  }
  return crowded;
}
