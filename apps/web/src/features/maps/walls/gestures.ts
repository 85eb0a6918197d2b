import {
  boxAround,
  clipped,
  cornersOf,
  distance,
  distanceTo,
  isSameCorner,
  offsetFrom,
  pointAlong,
  rounded,
  type Light,
  type Point,
  type Segment,
  type WallKind,
} from '@offcuff/table';
import type { Press, Tool } from '../tools/tool';
import type { Drag } from '../tools/tool-state.svelte';
import { KIND_NAMES, kindOf, type WallOrDoor, type WallEditor } from './editor.svelte';
import { isSaved } from './predictors';
import { linesNear, nearest, openingIn } from './snapping';

/** Follows a drag with a draft. A finger that only rolled a little has tapped. */
function dragging(editor: WallEditor, press: Press, show: (to: Point) => void, end: () => void): Drag {
  let farthest = 0;
  const cancel = (): void => {
    editor.dropDraft();
    editor.mapState.toolState.sketch = undefined;
  };
  return {
    move(to): void {
      farthest = Math.max(farthest, distance(press.at, to));
      show(to);
    },
    end(): void {
      cancel();
      if (press.by === 'finger' && farthest < editor.reachOf(press) / 2) tap(editor, press);
      else end();
    },
    cancel,
  };
}

function add(editor: WallEditor, kind: WallKind, { from, to }: Segment): void {
  if (isSameCorner(from, to) || (kind === 'wall' && editor.isJoined(from, to))) return;
  void editor.edit({ type: 'wall.add', sceneId: editor.mapState.sceneId, kind, points: [from, to] });
}

/** The wall in which a tap would make a door or a window. A tap on a loose end starts one across a gap instead. */
function wallToOpen(editor: WallEditor, press: Press): WallOrDoor | undefined {
  const line = editor.mode === 'wall' || editor.chain.length > 0 ? undefined : editor.lineAt(press);
  const reach = Math.min(editor.reachOf(press), editor.mapState.map.grid.size / 5);
  const isLooseEnd = (end: Point): boolean =>
    distance(end, press.at) < reach && linesNear(editor.lines, end, reach / 2).length === 1;
  return line && ![line.from, line.to].some(isLooseEnd) ? line : undefined;
}

/** What a tap would draw. At the start of a chain it has no length. */
export function nextLine(editor: WallEditor, press: Press): Segment {
  const line = wallToOpen(editor, press);
  if (line && kindOf(line) !== 'wall') return line;
  if (line) return openingIn(line, press.at, editor.mapState.map.grid, editor.snaps && !press.free);
  const to = editor.snap(press);
  return { from: editor.chain.at(-1) ?? to, to };
}

function tapCorner(editor: WallEditor, kind: WallKind, press: Press): void {
  const line = wallToOpen(editor, press);
  if (line && kindOf(line) !== 'wall') {
    if (kindOf(line) !== kind && isSaved(line))
      void editor.edit({ type: 'wall.setKind', sceneId: editor.mapState.sceneId, wallIds: [line.id], kind });
    return;
  }
  const [first] = editor.chain;
  const next = nextLine(editor, press);
  const ends = first && (kind !== 'wall' || [first, next.from].some((one) => isSameCorner(one, next.to)));
  if (line ?? ends) editor.letGo();
  else editor.extendChain(next.to);
  add(editor, kind, next);
}

function dragLine(editor: WallEditor, kind: WallKind, press: Press): Drag {
  const from = editor.snap(press);
  let to = from;
  return dragging(
    editor,
    press,
    (at) => {
      to = editor.snap(press, at);
      editor.draft = { lines: [{ from, to }], corner: to };
    },
    () => {
      if (isSameCorner(from, to)) tap(editor, press);
      else {
        editor.letGo();
        add(editor, kind, { from, to });
      }
    },
  );
}

function dragCorner(editor: WallEditor, press: Press, from: Point): Drag {
  const joined = editor.endingAt(from);
  let to = from;
  editor.lift(joined);
  return dragging(
    editor,
    press,
    (at) => {
      to = editor.snap(press, at);
      const lines = joined.map((line) => ({ from: isSameCorner(line.from, from) ? line.to : line.from, to }));
      editor.draft = { lines, corner: to };
    },
    () => {
      if (!isSameCorner(from, to))
        void editor.edit({ type: 'wall.moveCorner', sceneId: editor.mapState.sceneId, from, to });
    },
  );
}

function dragLines(editor: WallEditor, press: Press, grabbed: WallOrDoor): Drag {
  const lines = editor.chosen.includes(grabbed) ? editor.chosen : [grabbed];
  let by = { x: 0, y: 0 };
  const shifted = ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });
  editor.lift(lines);
  return dragging(
    editor,
    press,
    (at) => {
      const { x, y } = grabbed.from;
      const end = editor.snap(press, { x: x + at.x - press.at.x, y: y + at.y - press.at.y });
      by = { x: end.x - x, y: end.y - y };
      editor.draft = { lines: lines.map(({ from, to }) => ({ from: shifted(from), to: shifted(to) })) };
    },
    () => {
      editor.choose(lines);
      if (by.x !== 0 || by.y !== 0)
        void editor.edit({
          type: 'wall.move',
          sceneId: editor.mapState.sceneId,
          wallIds: lines.map(({ id }) => id),
          by,
        });
    },
  );
}

function dragLight(editor: WallEditor, press: Press, light: Light): Drag {
  const { mapState } = editor;
  let to: Point = light;
  editor.lift([light]);
  return dragging(
    editor,
    press,
    (at) => {
      to = rounded(mapState.onMap(at));
      editor.draft = { light: { ...light, ...to } };
    },
    () => {
      editor.choose([light]);
      void editor.edit({ type: 'light.set', sceneId: mapState.sceneId, lightId: light.id, ...to });
    },
  );
}

function dragBox(editor: WallEditor, press: Press): Drag {
  let to = press.at;
  return dragging(
    editor,
    press,
    (at) => (editor.mapState.toolState.sketch = { outline: cornersOf(press.at, (to = at)) }),
    () => {
      const box = boxAround([press.at, to]);
      editor.choose([
        ...(press.adding ? editor.chosen : []),
        ...editor.lines.filter((line) => clipped(line, box)),
      ]);
    },
  );
}

function dragChosen(editor: WallEditor, press: Press): Drag {
  const line = editor.lineAt(press);
  if (!line || press.adding) return dragBox(editor, press);
  // The middle of even a short wall moves all of it.
  const reach = Math.min(editor.reachOf(press), distance(line.from, line.to) / 3);
  const corner = nearest([line.from, line.to], (end) => distance(end, press.at), reach);
  const inGroup = editor.chosen.length > 1 && editor.chosen.includes(line);
  if (corner && !inGroup) return dragCorner(editor, press, corner);
  return isSaved(line) ? dragLines(editor, press, line) : dragBox(editor, press);
}

function crosses(one: Segment, other: Segment): boolean {
  const straddles = (line: Segment, { from, to }: Segment): boolean =>
    offsetFrom(line, from) * offsetFrom(line, to) < 0;
  return straddles(one, other) && straddles(other, one);
}

/** A stroke takes the walls that it crosses or runs along, and spares those that only end near it. */
function rub(editor: WallEditor, press: Press): Drag {
  const reach = editor.reachOf(press);
  const rubbed = new Set<WallOrDoor>();
  let from = press.at;
  return dragging(
    editor,
    press,
    (to) => {
      const step = { from, to };
      from = to;
      const touched = linesNear(editor.lines, to, reach + distance(step.from, to)).filter(
        (line) =>
          isSaved(line) &&
          !rubbed.has(line) &&
          (crosses(step, line) || distanceTo(step, pointAlong(line, 0.5)) <= reach),
      );
      for (const line of touched) rubbed.add(line);
      if (touched.length > 0) editor.lift([...rubbed]);
    },
    () => {
      const wallIds = [...rubbed].map(({ id }) => id);
      if (wallIds.length > 0)
        void editor.edit({ type: 'wall.remove', sceneId: editor.mapState.sceneId, wallIds });
    },
  );
}

function addLight(editor: WallEditor, at: Point): Promise<void> {
  const { sceneId, map } = editor.mapState;
  return editor.edit({ type: 'light.add', sceneId, ...at, range: editor.range * map.grid.size });
}

function tap(editor: WallEditor, press: Press): void {
  const { mode, chosen } = editor;
  if (mode !== 'choose' && mode !== 'light' && mode !== 'eraser') {
    editor.mapState.history.afterUndo(() => tapCorner(editor, mode, press));
    return;
  }
  const light = editor.lightAt(press);
  const line = light || mode === 'light' ? undefined : editor.lineAt(press);
  if (line && press.adding && mode === 'choose')
    editor.choose(chosen.includes(line) ? chosen.filter((one) => one !== line) : [...chosen, line]);
  else
    editor.choose(
      [light, line].filter((one) => one !== undefined),
      press.at,
    );
  if (mode === 'eraser') editor.removeChosen();
  if (mode === 'light' && !light) void addLight(editor, rounded(editor.mapState.onMap(press.at)));
}

function drag(editor: WallEditor, press: Press): Drag | undefined {
  const { mode } = editor;
  if (mode === 'eraser') return rub(editor, press);
  // From the keyboard, each press is a corner.
  if (mode !== 'choose' && mode !== 'light')
    return press.by === 'keys' ? undefined : dragLine(editor, mode, press);
  const light = editor.lightAt(press);
  if (light) return isSaved(light) ? dragLight(editor, press, light) : undefined;
  return mode === 'choose' ? dragChosen(editor, press) : undefined;
}

function hintsOf({
  mode,
  chain,
  chosen,
  chosenLight,
  mapState,
}: WallEditor): Pick<Tool, 'hint' | 'enterHint'> {
  if (mode === 'choose')
    return {
      hint: (chosenLight ?? chosen[0]) ? '' : 'Tap, drag, or draw a box around several.',
      enterHint: 'Enter grabs · twice to choose',
    };
  if (mode === 'eraser')
    return { hint: 'Tap or rub across walls and doors.', enterHint: 'Enter starts · twice to erase here' };
  if (mode === 'light')
    return {
      hint: `Tap to add a light.${mapState.map.sight.dark ? '' : ' It counts in the dark.'}`,
      enterHint: 'Enter adds a light, or grabs one',
    };
  if (mode === 'wall')
    return chain.length > 0
      ? {
          hint: 'Tap the next corner, or the last to finish.',
          enterHint: 'Enter adds a corner · twice to finish',
        }
      : { hint: 'Tap corner after corner, or drag.', enterHint: 'Arrows move · Enter adds a corner' };
  const name = KIND_NAMES[mode].toLowerCase();
  return chain.length > 0
    ? { hint: `Tap the ${name}’s other end.`, enterHint: 'Enter ends it' }
    : { hint: 'Tap a wall, or drag from end to end.', enterHint: `Enter on a wall makes a ${name}` };
}

export function wallTool(editor: WallEditor): Tool {
  const { toolState } = editor.mapState;
  const busy = editor.chain[0] ?? editor.chosen[0] ?? editor.chosenLight;
  const remove = (): void => editor.removeChosen();
  const letGo = (): void => editor.letGo();
  return {
    ...hintsOf(editor),
    tap: (_mapState, press) => tap(editor, press),
    drag: (_mapState, press) => drag(editor, press),
    keys: {
      Delete: remove,
      Backspace: remove,
      ...(busy && !toolState.held && { Escape: letGo }),
      ...(editor.chain[0] && !toolState.crosshair && { Enter: letGo }),
    },
  };
}
