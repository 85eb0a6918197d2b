import { join } from 'node:path';
import { LIMITS, refuse } from '@offcuff/rules';
import { encodingOf } from '@offcuff/rules/encoding';
import type { Grid, NewMap, TileLevel } from '@offcuff/table';
import { openImage, type ImageLimit, type Size } from './decode';
import { PICTURES, formatOf, headOf, requireFormat } from './format';
import { gridFromName } from './map-grid';
import { cutTiles } from './tiles';
import type { Upload } from './upload';
import { layOut } from './uvtt/layout';
import { readUvttInThread } from './uvtt/thread';

export const MAP: ImageLimit = { what: 'A map', ...LIMITS.image };

export interface MapFile extends Size {
  grid: Grid;
  scenery: NewMap['scenery'];
  /** Their tiles are the paths of files in the upload's folder. */
  levels: TileLevel[];
}

/** Reads a picture or a Universal VTT file to its end, so that nothing is stored of one that is bad. */
export async function readMapFile({ path, name, folder }: Upload): Promise<MapFile> {
  const head = await headOf(path);
  const encoding = formatOf(head) ? undefined : await encodingOf(head);
  const isJson = new TextDecoder(encoding).decode(head).trimStart().startsWith('{');
  if (!isJson) requireFormat(head, `${PICTURES}, or a Universal VTT file`);

  const picturePath = isJson ? join(folder, 'picture') : path;
  const plan = isJson ? await readUvttInThread({ path, encoding, picturePath }) : undefined;
  if (plan && !formatOf(await headOf(picturePath)))
    refuse(`The “image” in that Universal VTT file is not ${PICTURES}. Export the map again.`, 'invalid');

  const picture = await openImage(picturePath, MAP);
  const { width, height } = picture;
  const layout = plan ? layOut(plan, picture) : { grid: gridFromName(name, picture), scenery: undefined };
  return { width, height, ...layout, levels: await cutTiles(picture, folder) };
}
