import { cached } from '../../../core/cached';
import { isSameRow, resampled, type Mask, type Raster, type Row } from '../mask';

/**
 * A mask as it is stored and sent. Each band is text for some rows, so that seeing a little more changes a few short
 * strings. Rows are parted by `;`, and an empty one repeats the row above. Otherwise it is `=` and then the lengths of
 * its gaps and runs in turn, in base 36.
 */
export interface PackedMask {
  across: number;
  down: number;
  bands: string[];
}

export const BAND_ROWS = 16;
export const BAND = /^[=;,\da-z]*$/;

/** Most rows of a band that has changed have not. */
const rowTexts = new WeakMap<Row, string>();

function rowText(row: Row): string {
  const text =
    rowTexts.get(row) ??
    `=${row.map((edge, index) => (edge - (index > 0 ? (row[index - 1] ?? 0) : 0)).toString(36)).join()}`;
  rowTexts.set(row, text);
  return text;
}

function textOf(rows: readonly Row[]): string {
  const texts = rows.map((row, y) => (isSameRow(row, y > 0 ? rows[y - 1] : []) ? '' : rowText(row)));
  return texts.slice(0, texts.findLastIndex((text) => text !== '') + 1).join(';');
}

function rowsOf({ across, down, bands }: PackedMask): Row[] {
  const rows: Row[] = [];
  for (let top = 0; top < down; top += BAND_ROWS) {
    const texts = bands[top / BAND_ROWS]?.split(';') ?? [];
    let row: Row = [];
    for (let y = top; y < Math.min(down, top + BAND_ROWS); y++) {
      const text = texts[y - top];
      let edge = 0;
      if (text)
        row = (text.match(/\w+/g) ?? []).map((length) => Math.min(across, (edge += parseInt(length, 36))));
      rows.push(row);
    }
  }
  return rows;
}

/** A mask that was packed for another picture or grid is stretched to fit. */
export function unpacked(packed: PackedMask, raster: Raster): Mask {
  const { across, down } = packed;
  return cached(packed, 'mask', [raster], () =>
    resampled({ raster: { ...raster, across, down }, rows: rowsOf(packed) }, raster),
  );
}

/** Only the bands that differ from `before` are written afresh, and if none does, `before` is returned. */
export function packed(mask: Mask, before?: PackedMask): PackedMask {
  const { across, down } = mask.raster;
  const old = before?.across === across && before.down === down ? unpacked(before, mask.raster) : undefined;
  if (before && old === mask) return before;
  const bands = Array.from({ length: Math.ceil(down / BAND_ROWS) }, (_, band) => {
    const rows = mask.rows.slice(band * BAND_ROWS, (band + 1) * BAND_ROWS);
    const kept = old && rows.every((row, y) => isSameRow(row, old.rows[band * BAND_ROWS + y]));
    return (kept ? before?.bands[band] : undefined) ?? textOf(rows);
  });
  if (old && before?.bands.every((band, index) => band === bands[index])) return before;
  const result = { across, down, bands };
  cached(result, 'mask', [mask.raster], () => mask);
  return result;
}
