import { boxAround, type Mark } from '@offcuff/table';
import { Group } from 'konva/lib/Group';
import type { Shape } from 'konva/lib/Shape';
import { Path } from 'konva/lib/shapes/Path';
import { Text } from 'konva/lib/shapes/Text';
import { LETTER, shapeOf } from '../marks';
import { SERIF, type Palette } from './palette';

export function drawingNode(mark: Mark, palette: Palette): Shape | Group {
  const color = palette(`--seat-${mark.color}`);
  if (mark.kind !== 'text') {
    const { data, filled } = shapeOf(mark);
    const line = { data, lineCap: 'round', lineJoin: 'round' } as const;
    // A dark edge keeps it clear on a pale picture.
    const edge = new Path({
      ...line,
      stroke: palette('--table'),
      strokeWidth: mark.weight * (filled ? 0.6 : 1.6),
    });
    return new Group().add(
      edge,
      new Path({ ...line, ...(filled ? { fill: color } : { stroke: color, strokeWidth: mark.weight }) }),
    );
  }
  const { x, y } = boxAround(mark.points);
  const label = new Text({
    x,
    y,
    text: mark.text,
    fontFamily: SERIF,
    fontStyle: '600',
    fontSize: mark.weight * LETTER.height,
    fill: color,
    stroke: palette('--table'),
    strokeWidth: mark.weight,
    fillAfterStrokeEnabled: true,
    lineJoin: 'round',
    perfectDrawEnabled: false,
  });
  return label.offset({ x: label.width() / 2, y: label.height() / 2 });
}
