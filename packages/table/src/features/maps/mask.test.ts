import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUnderFog, type Fog } from './fog';
import { clearOf } from './fog-mask';
import {
  difference,
  holds,
  intersection,
  rasterOf,
  resampled,
  toggled,
  union,
  widened,
  type Mask,
} from './mask';
import { SPARE_CHARACTERS, packed, unpacked, type PackedMask } from './sight/packed-mask';

const SIZE = { width: 40, height: 40 };
const raster = rasterOf(SIZE, 1);
const centres = Array.from({ length: 1_600 }, (_, index) => ({
  x: (index % 40) + 0.5,
  y: Math.floor(index / 40) + 0.5,
}));
const row = fc
  .uniqueArray(fc.integer({ min: 0, max: 40 }), { maxLength: 6 })
  .map((edges) => edges.slice(edges.length % 2).sort((a, b) => a - b));
const mask = fc
  .array(row, { minLength: 8, maxLength: 8 })
  .map((rows): Mask => ({ raster, rows: rows.flatMap((one) => [one, one, one, one, one]) }));
const cells = (one: Mask) => centres.map((centre) => holds(one, centre));
const RUNS = { seed: 18, numRuns: 40 };

test('masks combine, widen and pack as their cells do', () => {
  fc.assert(
    fc.property(mask, mask, (one, other) => {
      expect(cells(union(one, other))).toEqual(centres.map((at) => holds(one, at) || holds(other, at)));
      expect(cells(intersection(one, other))).toEqual(
        centres.map((at) => holds(one, at) && holds(other, at)),
      );
      expect(cells(difference(one, other))).toEqual(centres.map((at) => holds(one, at) && !holds(other, at)));
      expect(cells(toggled(one, other))).toEqual(centres.map((at) => holds(one, at) !== holds(other, at)));
      expect(union(one, intersection(one, other))).toBe(one);
      const near = centres
        .slice(0, 200)
        .map(({ x, y }) => ({ x: x - 2.5, y: y - 2.5 }))
        .filter(({ x, y }) => Math.hypot(x, y) < 2.5);
      expect(cells(widened(one))).toEqual(
        centres.map(({ x, y }) => near.some((by) => holds(one, { x: x + by.x, y: y + by.y }))),
      );
      expect(unpacked(structuredClone(packed(one, packed(other))), raster)).toEqual(one);
    }),
    RUNS,
  );
});

test('a mask that is packed again and again reads the same, and does not keep growing', () => {
  fc.assert(
    fc.property(fc.array(mask, { minLength: 60, maxLength: 60 }), (masks) => {
      let last: PackedMask | undefined;
      for (const one of masks) {
        last = packed(one, last);
        expect(unpacked(structuredClone(last), raster)).toEqual(one);
        expect(Math.max(...last.bands.map(({ length }) => length))).toBeLessThan(SPARE_CHARACTERS + 200);
      }
    }),
    { ...RUNS, numRuns: 5 },
  );
});

test('a mask on another raster never takes in more than it had', () => {
  fc.assert(
    fc.property(
      mask,
      fc.integer({ min: 3, max: 90 }),
      fc.integer({ min: 0, max: 2 }),
      (one, across, margin) => {
        const other = resampled(one, { ...SIZE, across, down: across }, margin);
        const by = (margin * 40) / across - 1e-9;
        for (const { x, y } of centres.filter((at) => holds(other, at)))
          expect([holds(one, { x: x - by, y: y - by }), holds(one, { x: x + by, y: y + by })]).toEqual([
            true,
            true,
          ]);
      },
    ),
    RUNS,
  );
});

test('the fog’s mask is the fog, stroke by stroke or all at once', () => {
  const point = fc
    .record({ x: fc.integer({ min: -50, max: 450 }), y: fc.integer({ min: -50, max: 450 }) })
    .map(({ x, y }) => ({ x: x / 10 + 0.0123, y: y / 10 + 0.0371 }));
  const area = fc.oneof(
    fc.record({
      kind: fc.constant('polygon' as const),
      points: fc.array(point, { minLength: 3, maxLength: 6 }),
    }),
    fc.record({
      kind: fc.constant('brush' as const),
      points: fc.array(point, { minLength: 1, maxLength: 4 }),
      radius: fc.integer({ min: 1, max: 9 }),
    }),
  );
  fc.assert(
    fc.property(
      fc.boolean(),
      fc.array(fc.record({ id: fc.constant('a'), covers: fc.boolean(), area }), {
        minLength: 1,
        maxLength: 5,
      }),
      (filled, patches) => {
        const fogs = patches.map((_, index): Fog => ({
          id: '',
          type: 'fog',
          sceneId: '',
          filled,
          patches: patches.slice(0, index + 1),
        }));
        for (const fog of [...fogs, structuredClone(fogs.at(-1))]) {
          const clear = clearOf(fog, SIZE);
          expect(clear && cells(clear)).toEqual(centres.map((at) => !isUnderFog(fog, at)));
        }
      },
    ),
    RUNS,
  );
});
