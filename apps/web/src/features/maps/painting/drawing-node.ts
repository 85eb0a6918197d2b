import { boxAround, type Drawing, type Mark } from '@offcuff/table';
import { Group } from 'konva/lib/Group';
import type { Shape } from 'konva/lib/Shape';
import { Path } from 'konva/lib/shapes/Path';
import { Text } from 'konva/lib/shapes/Text';
import { LETTER, pathOf, shapeOf } from '../marks';
import { SERIF, type Palette } from './palette';

/** Of a drawing that is partly unseen, each part that is seen is a line of its own. */
export function drawingNode({ mark, parts }: Drawing, palette: Palette): Shape | Group {
  if (!parts) return markNode(mark, palette);
  return lineNode({ data: parts.map((points) => pathOf(points)).join(''), filled: false }, mark, palette);
}

function lineNode({ data, filled }: ReturnType<typeof shapeOf>, mark: Mark, palette: Palette): Group {
  const color = palette(`--seat-${mark.color}`);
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

function markNode(mark: Mark, palette: Palette): Shape | Group {
  if (mark.kind !== 'text') return lineNode(shapeOf(mark), mark, palette);
  const { x, y } = boxAround(mark.points);
  const label = new Text({
    x,
    y,
    text: mark.text,
    fontFamily: SERIF,
    fontStyle: '600',
    fontSize: mark.weight * LETTER.height,
    fill: palette(`--seat-${mark.color}`),
    stroke: palette('--table'),
    strokeWidth: mark.weight,
    fillAfterStrokeEnabled: true,
    lineJoin: 'round',
    perfectDrawEnabled: false,
  });
  return label.offset({ x: label.width() / 2, y: label.height() / 2 });
}
