import { clamp } from '@offcuff/rules';
import type { Point, SceneMap } from '@offcuff/table';
import type { Context } from 'konva/lib/Context';
import { DARK, FACE_RADIUS, IVORY, disc, emblemOf, type Emblem, type Layer } from '../../images/emblem';
import { badgeOf } from '../conditions';
import { isRoomKey, keySize, markerLayers } from '../marker';
import type { TokenAppearance } from '../pieces';
import { layLabels, type Label } from './labels';
import { SANS, SERIF, type Palette } from './palette';

export interface PaintedToken extends Point {
  /** The width is in map pixels. */
  width: number;
  appearance: TokenAppearance;
  selected: boolean;
}

/** A token is drawn this wide, then scaled to its cells. */
const WIDTH = 100;
/** A token narrower than this on screen has no label. */
const SMALLEST_LABELLED = 28;
const LABEL = { letters: 12, height: 16, padding: 4 };

const BADGE = 0.34;
/** Conditions go down the left of a token, clear of its number and its gauge. Angles are clockwise from the right. */
const RIM = { radius: 45, firstBadge: 3.93, badgeStep: 0.79, badges: 3, number: -0.8 };
const GAUGE = { width: 54, height: 8, edge: 3, bottom: 48 };
const CROSS = 'M-24,-24 24,24M-24,24 24,-24';
const POINTER = 'M-11,-48H11L0,-33Z';
const BRACKETS = 'M-48,-26V-48H-26M26,-48H48V-26M48,26V48H26M-26,48H-48V26';
const NOTE = 'M10,-35H25A10,10 0 0 1 35,-25V-10Z';

/** A pan paints the same tokens many times. */
const emblems = new WeakMap<TokenAppearance, Emblem>();
const paths = new Map<string, Path2D>();

function pathFor(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

function fill(context: Context, layers: readonly Layer[]): void {
  const { globalAlpha } = context;
  for (const [data, color, opacity = 1] of layers) {
    context.globalAlpha = globalAlpha * opacity;
    context.fillStyle = color;
    context.fill(pathFor(data), 'evenodd');
  }
  context.globalAlpha = globalAlpha;
}

/** A dark edge keeps a line clear on any picture. */
function stroke(context: Context, data: string, color: string, width: number): void {
  for (const [style, edge] of [
    [DARK, 5],
    [color, 0],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = width + edge;
    context.stroke(pathFor(data));
  }
}

function pill(context: Context, color: string, x: number, y: number, width: number, height: number): void {
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(x, y, width, height, Math.min(width, height) / 2);
  context.fill();
}

function write(context: Context, text: string, font: string, color: string, { x, y }: Point): void {
  context.font = font;
  context.fillStyle = color;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(text, x, y);
}

function within(context: Context, { x, y }: Point, scale: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  paint();
  context.restore();
}

/** Draws something on a token's rim. On a large token it grows less than the token does. */
function onRim(context: Context, angle: number, cells: number, paint: () => void): void {
  const scale = BADGE / Math.sqrt(Math.max(1, cells));
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const reach = Math.min(RIM.radius, ((WIDTH / 2) * (1 - scale)) / Math.max(Math.abs(x), Math.abs(y)));
  within(context, { x: x * reach, y: y * reach }, scale, paint);
}

function paintNumber(context: Context, text: string): void {
  fill(context, [
    [disc(50), DARK],
    [disc(42), IVORY],
  ]);
  write(context, text, `800 ${[70, 54, 38][text.length - 1] ?? 30}px ${SANS}`, DARK, { x: 0, y: 4 });
}

function paintConditions(context: Context, { conditions, cells }: TokenAppearance): void {
  conditions.slice(0, RIM.badges).forEach((name, index) => {
    const left = conditions.length - index;
    const angle = RIM.firstBadge - (index * RIM.badgeStep) / Math.sqrt(Math.max(1, cells));
    onRim(context, angle, cells, () => {
      if (index === RIM.badges - 1 && left > 1) paintNumber(context, `+${left}`);
      else fill(context, badgeOf(name));
    });
  });
}

function paintGauge(context: Context, share: number, cells: number, palette: Palette): void {
  const { width, height, edge, bottom } = GAUGE;
  const color = palette(share > 0.6 ? '--good' : share > 0.3 ? '--mixed' : '--bad');
  const [x, y] = [-width / 2, -height - edge];
  within(context, { x: 0, y: bottom }, 1 / Math.sqrt(Math.max(1, cells)), () => {
    pill(context, DARK, x - edge, y - edge, width + 2 * edge, height + 2 * edge);
    pill(context, palette('--hover'), x, y, width, height);
    if (share > 0) pill(context, color, x, y, width * share, height);
  });
}

function paintCharacter(
  context: Context,
  appearance: TokenAppearance,
  portrait: ImageBitmap | undefined,
  palette: Palette,
): void {
  const { name, side, color, vitals, down, toAct, cells } = appearance;
  const emblem =
    emblems.get(appearance) ?? emblemOf({ name, side: side ?? 'party' }, palette(down ? '--edge' : color));
  emblems.set(appearance, emblem);
  const { frame, face, number } = emblem;
  // Whoever is to act glows, and everyone else casts a shadow that lifts them off a busy picture.
  const halo = toAct ? palette('--mixed') : DARK;
  within(context, { x: 0, y: toAct ? 0 : 2 }, 1, () =>
    fill(context, [
      [disc(54), halo, 0.25],
      [disc(50), halo, toAct ? 0.9 : 0.3],
    ]),
  );
  within(context, { x: 0, y: 0 }, 0.96, () => {
    fill(context, portrait ? frame : [...frame, ...face]);
    context.clip(pathFor(disc(FACE_RADIUS)));
    if (portrait) context.drawImage(portrait, -FACE_RADIUS, -FACE_RADIUS, 2 * FACE_RADIUS, 2 * FACE_RADIUS);
    if (down) fill(context, [[disc(FACE_RADIUS), DARK, 0.6]]);
  });
  if (down) stroke(context, CROSS, palette('--foe'), 8);
  else if (vitals) paintGauge(context, clamp(vitals.left / (vitals.of || 1), 0, 1), cells, palette);
  paintConditions(context, appearance);
  if (number) onRim(context, RIM.number, cells, () => paintNumber(context, number));
  if (toAct) {
    stroke(context, POINTER, IVORY, 1);
    fill(context, [[POINTER, IVORY]]);
  }
}

function paintMarker(
  context: Context,
  { name, noted }: TokenAppearance,
  picture: ImageBitmap | undefined,
  palette: Palette,
): void {
  if (picture) {
    const scale = WIDTH / Math.max(picture.width, picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    context.drawImage(picture, -width / 2, -height / 2, width, height);
  } else {
    fill(context, markerLayers(name));
    if (isRoomKey(name)) write(context, name, `700 ${keySize(name)}px ${SERIF}`, DARK, { x: 0, y: 3 });
  }
  if (noted) {
    if (picture) stroke(context, NOTE, DARK, 0.1);
    fill(context, [[NOTE, palette('--amber')]]);
  }
}

/** `picture` is a character's portrait or a marker's picture, once it has arrived. */
export function paintToken(
  context: Context,
  { appearance, selected, width, ...at }: PaintedToken,
  picture: ImageBitmap | undefined,
  palette: Palette,
): void {
  within(context, at, width / WIDTH, () => {
    context.lineCap = context.lineJoin = 'round';
    if (appearance.hidden) context.globalAlpha = 0.5;
    (appearance.side ? paintCharacter : paintMarker)(context, appearance, picture, palette);
    context.globalAlpha = 1;
    // The lines of a large token are no thicker than those of a small one.
    const line = 4 / Math.max(1, appearance.cells);
    if (selected) stroke(context, BRACKETS, IVORY, line);
    if (appearance.hidden || appearance.unseen) {
      context.setLineDash([6, 12.5]);
      stroke(context, disc(47), IVORY, line * 0.75);
    }
  });
}

/** "Osk the Leech" can be "Osk", but "Ash Wolf" is not "Ash". A foe's number is on its token. */
function textsOf({ name, side, vitals, down, portrait }: TokenAppearance): string[] {
  if (side === null) return portrait !== null || isRoomKey(name) ? [] : [name];
  const short = name.replace(/(,| the | of | \d{1,3}$).*/, '') || name;
  const count =
    vitals && vitals.left !== vitals.of && !down ? ` · ${vitals.taken ?? vitals.left}/${vitals.of}` : '';
  return [...new Set([short, name, short + count, name + count])];
}

/** The labels of a map's tokens at one zoom. They keep their size on screen, and on a TV are larger if the cells have room. */
export class TokenLabels {
  private readonly unit: number;
  private readonly font: string;
  private labels: Label[] | undefined;

  constructor(
    private readonly tokens: readonly PaintedToken[],
    private readonly map: SceneMap,
    readonly scale: number,
  ) {
    const largest = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    this.unit = clamp((map.grid.size * scale) / (3 * LABEL.height), 1, Math.max(1, largest));
    this.font = `600 ${LABEL.letters * this.unit}px ${SANS}`;
  }

  paint(context: Context): void {
    within(context, { x: 0, y: 0 }, 1 / this.scale, () => {
      for (const { text, x, y, width, height } of (this.labels ??= this.lay(context))) {
        pill(context, `${DARK}d9`, x, y + 0.5, width, height - 1);
        write(context, text, this.font, IVORY, { x: x + width / 2, y: y + height / 2 + 0.5 });
      }
    });
  }

  private lay(context: Context): Label[] {
    const { scale, unit } = this;
    const tokens = this.tokens.map(({ x, y, width, appearance }) => ({
      x: x * scale,
      y: y * scale,
      width: width * scale,
      texts: width * scale < SMALLEST_LABELLED * unit ? [] : textsOf(appearance),
    }));
    context.font = this.font;
    const widthOf = (text: string): number => context.measureText(text).width + 2 * LABEL.padding * unit;
    return layLabels(tokens, this.map.height * scale, { height: LABEL.height * unit, widthOf }).filter(
      (label) => label !== undefined,
    );
  }
}
