import { byteLength, sum } from '@offcuff/rules';
import { dequal } from 'dequal';

type Path = (string | number)[];

/** Sets the value at `path`, or with no `value` deletes it. */
interface SetEdit {
  path: Path;
  value?: unknown;
}

/** Replaces part of the list or the text at `path`. */
interface SpliceEdit {
  path: Path;
  at: number;
  remove: number;
  insert: string | unknown[];
}

export type Edit = SetEdit | SpliceEdit;

type Fields = Record<string | number, unknown>;

/** A shorter text is cheaper to send whole. */
const LONG_TEXT = 100;
const MOST_EDITS = 20;

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isFields(value: unknown): value is Fields {
  return isObject(value) && !Array.isArray(value);
}

/** How many items two lists share at their start, and after those, at their end. */
function sharedEnds(from: unknown[], to: unknown[]): [start: number, end: number] {
  const shortest = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shortest && dequal(from[start], to[start])) start++;
  while (start + end < shortest && dequal(from[from.length - 1 - end], to[to.length - 1 - end])) end++;
  return [start, end];
}

/** The greatest length up to `most` that passes. Comparing slices of a text is far quicker than its characters. */
function longest(most: number, passes: (length: number) => boolean): number {
  if (passes(most)) return most;
  let low = 0;
  for (let high = most; low + 1 < high;) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

export function textEdit(from: string, to: string, path: Path = []): SpliceEdit & { insert: string } {
  const shortest = Math.min(from.length, to.length);
  let at = longest(shortest, (length) => from.slice(0, length) === to.slice(0, length));
  let end = longest(
    shortest - at,
    (length) => from.slice(from.length - length) === to.slice(to.length - length),
  );
  // PostgreSQL cannot read half of a surrogate pair.
  if (/[\ud800-\udbff]/.test(to.charAt(at - 1))) at--;
  if (/[\udc00-\udfff]/.test(to.charAt(to.length - end))) end--;
  return { path, at, remove: from.length - end - at, insert: to.slice(at, to.length - end) };
}

/** Every audience is sent the same difference of a record's large parts, which is also the one that is stored. */
const known = new WeakMap<
  object,
  { from: WeakRef<object>; field: Path[number] | undefined; edits: Edit[] }
>();

/** The edits for each item or field. If most have changed, and in many places, the whole is cheaper to send. */
function merged(each: Edit[][], to: unknown, path: Path, count: number): Edit[] {
  const changed = each.filter(({ length }) => length > 0);
  const edits = changed.length > 1 ? changed.flat() : (changed[0] ?? []);
  return edits.length > MOST_EDITS && changed.length > count / 2 ? [{ path, value: to }] : edits;
}

function listEdits(from: unknown[], to: unknown[], path: Path): Edit[] {
  const [at, end] = sharedEnds(from, to);
  if (from.length !== to.length)
    return [{ path, at, remove: from.length - end - at, insert: to.slice(at, to.length - end) }];
  const each: Edit[][] = [];
  for (let index = at; index < to.length - end; index++)
    if (from[index] !== to[index]) each.push(editsBetween(from[index], to[index], [...path, index]));
  return merged(each, to, path, to.length);
}

function fieldEdits(from: Fields, to: Fields, path: Path): Edit[] {
  const keys = Object.keys(from);
  for (const key of Object.keys(to)) if (!Object.hasOwn(from, key)) keys.push(key);
  const each: Edit[][] = [];
  for (const key of keys)
    if (from[key] !== to[key]) each.push(editsBetween(fieldOf(from, key), fieldOf(to, key), [...path, key]));
  return merged(each, to, path, keys.length);
}

function innerEdits(from: object, to: object, path: Path): Edit[] {
  if (Array.isArray(from) && Array.isArray(to)) return listEdits(from, to, path);
  return isFields(from) && isFields(to) ? fieldEdits(from, to, path) : [{ path, value: to }];
}

/** The edits that turn one JSON value into another: one fog stroke, not the fog. */
export function editsBetween(from: unknown, to: unknown, path: Path = []): Edit[] {
  if (from === to) return [];
  if (typeof from === 'string' && typeof to === 'string' && to.length > LONG_TEXT)
    return [textEdit(from, to, path)];
  if (!isObject(from) || !isObject(to)) return [{ path, value: to }];
  if (path.length !== 1) return innerEdits(from, to, path);
  const last = known.get(to);
  if (last?.from.deref() === from && last.field === path[0]) return last.edits;
  const edits = innerEdits(from, to, path);
  known.set(to, { from: new WeakRef(from), field: path[0], edits });
  return edits;
}

/** A field may be called `constructor`, or anything else that objects inherit. */
export function fieldOf(fields: Fields, key: string | number): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

/** The edits that take back those that `editsBetween` found from a value. */
export function reversed(from: unknown, edits: readonly Edit[]): Edit[] {
  return edits.map((edit) => {
    const { path } = edit;
    const value = path.reduce((outer, key) => fieldOf(outer as Fields, key), from);
    if (!('at' in edit)) return { path, value };
    const { at, remove, insert } = edit;
    return { path, at, remove: insert.length, insert: (value as typeof insert).slice(at, at + remove) };
  });
}

function withEdit(value: unknown, edit: Edit, depth = 0): unknown {
  const key = edit.path[depth];
  if (key === undefined) {
    if (!('at' in edit)) return edit.value;
    const { at, remove, insert } = edit;
    const whole = value as string & unknown[];
    return whole.slice(0, at).concat(insert as string, whole.slice(at + remove));
  }
  const inner = withEdit(fieldOf(value as Fields, key), edit, depth + 1);
  if (Array.isArray(value)) return value.with(Number(key), inner);
  if (inner !== undefined) return { ...(value as Fields), [key]: inner };
  return Object.fromEntries(Object.entries(value as Fields).filter(([name]) => name !== String(key)));
}

/** The result shares every part that did not change with `value`, so keeping both costs little. */
export function withEdits<Value>(value: Value, edits: readonly Edit[]): Value {
  return edits.reduce((edited, edit) => withEdit(edited, edit) as Value, value);
}

/** The keys that JSON keeps. */
function keysOf(fields: Fields): string[] {
  return Object.keys(fields).filter((key) => fields[key] !== undefined);
}

function bytesOf(value: unknown): number {
  return byteLength(JSON.stringify(value));
}

/** How many more bytes of JSON one value has than another. What the two share is not read. */
export function growthBetween(from: unknown, to: unknown): number {
  if (from === to) return 0;
  if (typeof from === 'string' && typeof to === 'string') {
    const { at, remove, insert } = textEdit(from, to, []);
    return bytesOf(insert) - bytesOf(from.slice(at, at + remove));
  }
  if (Array.isArray(from) && Array.isArray(to) && from.length === to.length)
    return sum(to.map((item, index) => growthBetween(from[index], item)));
  if (isFields(from) && isFields(to) && dequal(keysOf(from), keysOf(to)))
    return sum(keysOf(to).map((key) => growthBetween(from[key], to[key])));
  return bytesOf(to) - bytesOf(from);
}
