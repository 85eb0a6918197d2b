import { withMentionsOf } from '@offcuff/rules';
import type { Past, Revision } from '../commit';
import { diceOf, gistOf, partsOf } from '../entry-forms';
import { entryIdAt, type StoredEntry } from '../log';
import type { TablePlay } from '../play';
import { isSameData } from '../same-data';
import { isRevision, type Timeline } from './timeline';

export interface LogRevision {
  standing: Timeline;
  revised: Timeline;
  /** The commits whose lines are to be written afresh. */
  retold: Set<number>;
  /** What each commit wrote when it was played again. */
  lines: Map<number, StoredEntry[]>;
}

function struckAs(entry: StoredEntry, struck: true | undefined): StoredEntry {
  const { full, cover } = entry;
  return { ...entry, full: { ...full, struck }, cover: cover && { ...cover, struck } };
}

export function strike(play: TablePlay, entries: readonly StoredEntry[]): void {
  for (const entry of entries) if (!entry.full.struck) play.amend(entry, struckAs(entry, true));
}

/** Puts a line from a replay at the end of the log. */
function append(play: TablePlay, line: StoredEntry): string {
  const position = { seq: play.seq, n: play.written.length };
  const id = entryIdAt(position);
  const heading = {
    id,
    seq: play.seq,
    at: play.context.now,
    session: play.session,
    undo: play.undo,
    // Its dice were not thrown for this commit, so they come with no proof.
    ...(play.game.throwsOf(line.full).length > 0 && { revealed: true as const }),
  };
  const [full, cover] = [{ ...line.full, ...heading }, line.cover && { ...line.cover, ...heading }];
  play.written.push({ ...line, ...position, full, cover });
  return id;
}

/** Each commit's lines: its own, and those that later revisions have added for it. */
function linesByCommit(past: Past): Map<number, StoredEntry[]> {
  const lines = new Map<number, StoredEntry[]>();
  for (const { commit, entries } of past) {
    const own = entries.filter(({ seq }) => seq === commit.seq);
    lines.set(commit.seq, own);
    for (const [seq, ids] of Object.entries(commit.body.revision?.addedLines ?? {}))
      lines.get(Number(seq))?.push(...own.filter(({ full }) => ids.includes(full.id)));
  }
  return lines;
}

/** Which of a commit's lines can be made to say what a line from its replay does. */
function placeOf({ game }: TablePlay, { full: wanted }: StoredEntry, lines: readonly StoredEntry[]): number {
  const kind = game.entryKind(wanted.kind);
  if (kind.keepsPlace) return lines.findIndex(({ full }) => full.kind === wanted.kind);
  // A line keeps its proof, so it must keep its dice.
  const forms = lines.map(({ full }) =>
    full.kind === wanted.kind && diceOf(kind, full) === diceOf(kind, wanted) ? full : undefined,
  );
  const same = forms.findIndex((form) => form?.text === wanted.text);
  return same >= 0 ? same : forms.findIndex((form) => form && gistOf(kind, form) === gistOf(kind, wanted));
}

/** A proof covers the dice that were public at the time, so hiding or showing a foe since then cannot change which are. */
function dataFrom({ game }: TablePlay, model: StoredEntry, { full }: StoredEntry): unknown {
  const { data } = partsOf(model.full);
  return full.proof ? withMentionsOf(game.entryKind(full.kind).schema, data, partsOf(full).data) : data;
}

/** Strikes out the lines of what is undone, and makes those of a roll that was played again say what now happened. */
export function reviseLog(play: TablePlay, past: Past, revision: LogRevision): Revision['addedLines'] {
  const { standing, revised, retold } = revision;
  const stored = linesByCommit(past);
  const struck = new Map<StoredEntry, true | undefined>();
  /** The entry whose data and memo each is to have. Who may read it stays as it is. */
  const models = new Map<StoredEntry, StoredEntry>();

  for (const { commit, entries } of past.toReversed()) {
    if (!standing.stands(commit) || revised.stands(commit)) continue;
    for (const line of stored.get(commit.seq) ?? []) struck.set(line, true);
    // A second try, for one, rewrote older lines, which now read as they did before.
    for (const earlier of isRevision(commit) ? [] : (commit.body.replaced ?? [])) {
      const line = entries.find(({ full }) => full.id === earlier.full.id);
      if (!line || !revised.stands(line)) continue;
      struck.set(line, earlier.full.struck);
      models.set(line, earlier);
    }
  }

  const addedLines: Revision['addedLines'] = {};
  const storedIds = new Map<string, string>();
  for (const seq of retold) {
    const spare = (stored.get(seq) ?? []).filter((line) => revised.stands(line));
    const wanted = revision.lines.get(seq);
    for (const line of spare) struck.set(line, wanted && true);
    for (const model of wanted ?? []) {
      const place = placeOf(play, model, spare);
      const [line] = place < 0 ? [] : spare.splice(place, 1);
      if (line) {
        struck.set(line, model.full.struck);
        models.set(line, model);
        storedIds.set(model.full.id, line.full.id);
      } else if (!model.full.struck) {
        const id = append(play, model);
        (addedLines[seq] ??= []).push(id);
        storedIds.set(model.full.id, id);
      }
    }
  }

  for (const [line, state] of struck) {
    const model = models.get(line);
    const marked = state === line.full.struck ? line : struckAs(line, state);
    if (marked !== line) play.amend(line, marked);
    if (!model) continue;
    const data = dataFrom(play, model, line);
    const entryIds =
      model.memo?.entryIds.map((id) => (retold.has(line.seq) && storedIds.get(id)) || id) ?? [];
    const memo = model.memo && { ...model.memo, entryIds };
    if (!isSameData([data, memo], [partsOf(line.full).data, line.memo])) play.rewrite(marked, data, memo);
  }
  return addedLines;
}
