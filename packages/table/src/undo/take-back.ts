import { attempt, listed, refuse } from '@offcuff/rules';
import { dequal } from 'dequal';
import { differences } from '../characters/differences';
import { validCharacter } from '../characters/fields';
import type { History } from '../decide/context';
import type { TablePlay } from '../decide/table-play';
import { removeTokensOf } from '../stage/reach';
import type { Change, Commit } from '../state/changes';
import type { StoredRecord } from '../state/records';
import { IN_THE_WAY, revert } from './revert';

export const UNDO = 'entry.undo';
const OUTSIDE_UNDO: readonly StoredRecord['type'][] = ['seat', 'keys', 'invites', 'dice'];

/** The commits of a history that have not been undone, oldest first. */
export function standingCommits({ commits }: History): Commit[] {
  const undone = new Set(commits.flatMap(({ body, parent }) => (body.type === UNDO ? parent : [])));
  return commits.filter(({ seq, parent, body }) => {
    if (undone.has(parent)) undone.add(seq);
    return !undone.has(seq) && body.type !== UNDO;
  });
}

function obstacle(play: TablePlay, { before, after }: Change, now: StoredRecord | null): string {
  const record = after ?? before;
  if (record?.type === 'prompt') return 'A question that it raised has been answered or closed since';
  if (record?.type === 'table') return 'The table’s settings or game session have changed since';
  if (record?.type === 'random-table') return `${record.name} has been changed or deleted since`;
  if (record?.type === 'card' || record?.type === 'scene') return 'That card or scene has changed since';
  if (record && 'sceneId' in record) return 'That part of the map has changed since';
  if (record?.type !== 'character') return 'Play has moved on since';
  if (now?.type !== 'character') return `${record.name} has been deleted since`;
  const touched = before?.type === 'character' ? differences(before, record, play.game.system) : undefined;
  const labels = differences(record, now, play.game.system)
    .filter(({ key }) => touched?.some((edit) => edit.key === key) ?? true)
    .map(({ label }) => label);
  return `${now.name}’s ${listed(labels) || 'sheet'} has changed since`;
}

function blocked(what: string): never {
  refuse(`${what}. Undo the later change first.`);
}

function revertChange(play: TablePlay, change: Change): void {
  const now = play.records.peek(change.id);
  const reverted = revert(change.before, change.after, now) as StoredRecord | null | typeof IN_THE_WAY;
  if (reverted === IN_THE_WAY) blocked(obstacle(play, change, now));
  if (reverted === null) {
    play.records.remove(change.id);
    return;
  }
  play.records.put(reverted);
  if (reverted.type !== 'character') return;

  // Values that were each left alone can still clash, as old dice do with a rating lowered since.
  play.edit(reverted.id, (sheet) => {
    play.game.system.characters.mend(sheet, play.options);
  });
  const exact = dequal(reverted, change.before);
  const sound =
    dequal(play.character(reverted.id), reverted) && attempt(() => validCharacter(play, reverted)).value;
  if (!exact && !sound) blocked(obstacle(play, change, now));
  const ownerGone = reverted.ownerId !== null && !play.records.find('seat', reverted.ownerId);
  play.records.put(ownerGone ? { ...reverted, ownerId: null } : reverted);
}

/** Reverses sets of changes, the last first, or refuses naming what is in the way. */
export function takeBack(play: TablePlay, steps: readonly (readonly Change[])[]): void {
  const changes = steps
    .flat()
    .filter(({ before, after }) => !OUTSIDE_UNDO.includes((before ?? after)?.type ?? 'seat'));
  for (const change of changes.toReversed()) revertChange(play, change);

  for (const { id, before, after } of changes) {
    if (before !== null || after?.type !== 'character' || play.records.peek(id)) continue;
    removeTokensOf(play, id);
    const needed = play.records.everything().some((record) => JSON.stringify(record).includes(`"${id}"`));
    if (needed) blocked(`${after.name} has been drawn into play since`);
  }
}

export function strike(play: TablePlay, entries: History['entries']): void {
  for (const entry of entries) {
    if (entry.full.struck) continue;
    const { full, cover } = entry;
    play.amend(entry, { full: { ...full, struck: true }, cover: cover && { ...cover, struck: true } });
  }
}
