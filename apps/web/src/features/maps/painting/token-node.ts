import { clamp } from '@offcuff/rules';
import { Group } from 'konva/lib/Group';
import type { Shape, ShapeConfig } from 'konva/lib/Shape';
import { Arc } from 'konva/lib/shapes/Arc';
import { Circle } from 'konva/lib/shapes/Circle';
import { Line } from 'konva/lib/shapes/Line';
import { Rect } from 'konva/lib/shapes/Rect';
import { Text } from 'konva/lib/shapes/Text';
import { initialOf } from '../../seats/appearance';
import type { TokenAppearance } from '../pieces';
import { SANS, SERIF, type Palette } from './palette';

/** A token is drawn this wide, then scaled to its cells. */
const WIDTH = 100;
/** These are the widths, in screen pixels, at which a token gets a caption and at which the caption has its name. */
const ROOM = { brief: 34, whole: 110 };

/** Without these settings, Konva draws each translucent shape through a spare canvas. */
const quick: ShapeConfig = { perfectDrawEnabled: false };

/** "Goblin 2" is G2. */
function monogram(name: string): string {
  return initialOf(name) + (/\s(\d{1,3})$/.exec(name)?.[1] ?? '');
}

function faceOf(
  { name, color }: TokenAppearance,
  portrait: ImageBitmap | undefined,
  palette: Palette,
): Shape[] {
  const radius = 38;
  if (portrait) {
    const scale = (2 * radius) / portrait.width;
    return [
      new Circle({
        ...quick,
        radius,
        fillPatternImage: portrait as unknown as HTMLImageElement,
        fillPatternScale: { x: scale, y: scale },
        fillPatternOffset: { x: portrait.width / 2, y: portrait.height / 2 },
        stroke: palette(color),
        strokeWidth: 4,
      }),
    ];
  }
  const text = monogram(name);
  const box = {
    x: -WIDTH / 2,
    y: -WIDTH / 2,
    width: WIDTH,
    height: WIDTH,
    align: 'center',
    verticalAlign: 'middle',
  };
  const font = { fontFamily: SERIF, fontStyle: '600', fontSize: text.length > 2 ? 30 : 42 };
  return [
    new Circle({ ...quick, radius, fill: palette(color) }),
    new Text({ ...quick, ...box, ...font, text, fill: palette('--on-accent') }),
  ];
}

function stateOf({ vitals, down, toAct }: TokenAppearance, selected: boolean, palette: Palette): Shape[] {
  const share = vitals ? clamp(vitals.left / (vitals.of || 1), 0, 1) : 0;
  const health = palette(share > 0.6 ? '--good' : share > 0.3 ? '--mixed' : '--bad');
  const ring = { ...quick, innerRadius: 41, outerRadius: 47, rotation: -90 };
  const cross = { ...quick, stroke: palette('--table'), strokeWidth: 11, lineCap: 'round' } as const;
  const pointer = {
    ...quick,
    closed: true,
    fill: palette('--ink'),
    stroke: palette('--table'),
    strokeWidth: 4,
  };
  return [
    share > 0 && new Arc({ ...ring, angle: 360 * share, fill: health }),
    down && new Line({ ...cross, points: [-28, -28, 28, 28] }),
    down && new Line({ ...cross, points: [-28, 28, 28, -28] }),
    selected && new Circle({ ...quick, radius: 55, stroke: palette('--table'), strokeWidth: 12 }),
    selected && new Circle({ ...quick, radius: 55, stroke: palette('--ink'), strokeWidth: 6 }),
    toAct && new Line({ ...pointer, points: [-24, -54, 24, -54, 0, -20] }),
  ].filter((shape) => shape !== false);
}

function plate(text: string, palette: Palette, widest: number): Group {
  const words = new Text({
    ...quick,
    text,
    fontFamily: SANS,
    fontSize: 11,
    fontStyle: '600',
    padding: 1,
    wrap: 'none',
    ellipsis: true,
    fill: palette('--ink'),
  });
  if (words.width() > widest) words.width(widest);
  const size = { width: words.width(), height: words.height() };
  const back = new Rect({ ...quick, ...size, cornerRadius: 4, fill: palette('--table'), opacity: 0.85 });
  return new Group({ offsetX: size.width / 2, offsetY: size.height - 2 }).add(back, words);
}

/** A token's shapes. Its caption keeps its size on screen, and stays inside it so that neighbours do not cover it. */
export class TokenNode extends Group {
  private readonly captions: { brief: Group; whole: Group };

  constructor(
    appearance: TokenAppearance,
    private readonly selected: boolean,
    portrait: ImageBitmap | undefined,
    palette: Palette,
  ) {
    super({ opacity: appearance.hidden ? 0.6 : 1 });
    const edge = appearance.hidden ? { stroke: palette('--ink'), strokeWidth: 4, dash: [10, 8] } : {};
    const count = appearance.vitals && `${appearance.vitals.left}/${appearance.vitals.of}`;
    const { name } = appearance;
    this.captions = {
      brief: plate(count ?? name, palette, 44).y(WIDTH / 2),
      whole: plate(count ? `${count} ${name}` : name, palette, selected ? 220 : ROOM.whole).y(WIDTH / 2),
    };
    // The chosen token lies on top, so its caption can hang below it.
    if (selected) this.captions.whole.offsetY(-2);
    this.add(
      new Circle({ ...quick, radius: 49, fill: palette('--table'), ...edge }),
      ...faceOf(appearance, portrait, palette),
      ...stateOf(appearance, selected, palette),
      this.captions.brief,
      this.captions.whole,
    );
  }

  /** `width` is in the map's pixels, and `scale` is screen pixels to each of those. */
  fit(width: number, scale: number): void {
    const onScreen = width * scale;
    const whole = onScreen >= (this.selected ? ROOM.brief : ROOM.whole);
    const upright = { x: WIDTH / onScreen, y: WIDTH / onScreen };
    this.scale({ x: width / WIDTH, y: width / WIDTH });
    this.captions.whole.scale(upright).visible(whole);
    this.captions.brief.scale(upright).visible(!whole && onScreen >= ROOM.brief);
  }
}
