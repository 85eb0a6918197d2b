import { cached } from '../../../core/cached';
import { isSameRow, resampled, toggled, type Mask, type Raster, type Row } from '../mask';

/**
 * A mask as it is stored and sent. Each band is text for some rows, in layers parted by `|`. A layer turns its cells on,
 * or off if they were on, so seeing a little more adds a little to the end of a few bands. Its rows are parted by `;`,
 * and an empty one repeats the row above. Otherwise it is `=` and then the lengths of its gaps and runs in turn, in base 36.
 */
export interface PackedMask {
  across: number;
  down: number;
  bands: string[];
}

export const BAND_ROWS = 16;
export const BAND = /^[|=;,\da-z]*$/;
/** A band is written afresh when its later layers outgrow the first by this many characters. */
export const SPARE_CHARACTERS = 400;

/** Lengths in base 36, as they come to be needed. Looking one up is far quicker than writing it. */
const numerals: string[] = [];

function rowText(row: Row): string {
  let text = '=';
  for (let index = 0; index < row.length; index++) {
    const length = (row[index] ?? 0) - (index > 0 ? (row[index - 1] ?? 0) : 0);
    text += `${index > 0 ? ',' : ''}${(numerals[length] ??= length.toString(36))}`;
  }
  return text;
}

function layerOf(rows: readonly Row[]): string {
  const texts = rows.map((row, y) => (isSameRow(row, y > 0 ? rows[y - 1] : []) ? '' : rowText(row)));
  return texts.slice(0, texts.findLastIndex((text) => text !== '') + 1).join(';');
}

/** A band with another layer, or nothing if it is time to write it afresh. */
function withLayer(band: string, layer: string): string | undefined {
  if (layer === '' || band === '') return band + layer;
  const first = band.includes('|') ? band.indexOf('|') : band.length;
  return band.length + layer.length < 2 * first + SPARE_CHARACTERS ? `${band}|${layer}` : undefined;
}

function rowsOfLayer(layer: string, across: number): Row[] {
  const texts = layer.split(';');
  let row: Row = [];
  return Array.from({ length: BAND_ROWS }, (_, y) => {
    const text = texts[y];
    let edge = 0;
    if (text)
      row = (text.match(/\w+/g) ?? []).map((length) => Math.min(across, (edge += parseInt(length, 36))));
    return row;
  });
}

function rowsOf(bands: readonly string[], raster: Raster): Row[] {
  const rows = bands.flatMap(
    (band) =>
      band
        .split('|')
        .map((layer): Mask => ({ raster, rows: rowsOfLayer(layer, raster.across) }))
        .reduce(toggled).rows,
  );
  return Array.from({ length: raster.down }, (_, y) => rows[y] ?? []);
}

/** A mask that was packed for another picture or grid is stretched to fit. */
export function unpacked(packed: PackedMask, raster: Raster): Mask {
  const { across, down, bands } = packed;
  return cached(packed, 'mask', [raster], () => {
    const own = { ...raster, across, down };
    return resampled({ raster: own, rows: rowsOf(bands, own) }, raster);
  });
}

/** Only what differs from `before` is written, and if nothing does, `before` is returned. */
export function packed(mask: Mask, before?: PackedMask): PackedMask {
  const { across, down } = mask.raster;
  const old = before?.across === across && before.down === down ? unpacked(before, mask.raster) : undefined;
  if (before && old === mask) return before;
  const change = old ? toggled(mask, old) : mask;
  const bands = Array.from({ length: Math.ceil(down / BAND_ROWS) }, (_, band) => {
    const inBand = ({ rows }: Mask): Row[] => rows.slice(band * BAND_ROWS, (band + 1) * BAND_ROWS);
    const rows = inBand(mask);
    if (rows.every(({ length }) => length === 0)) return '';
    return (old && withLayer(before?.bands[band] ?? '', layerOf(inBand(change)))) ?? layerOf(rows);
  });
  if (old && before?.bands.every((band, index) => band === bands[index])) return before;
  const result = { across, down, bands };
  cached(result, 'mask', [mask.raster], () => mask);
  return result;
}
