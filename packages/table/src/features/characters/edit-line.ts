import { mention, type Character, type EntryKind, type LogOptions, type Mention } from '@offcuff/rules';
import type { TablePlay } from '../../core/play';
import { partsOf } from '../../core/log/forms';
import { lineToJoin } from '../../core/log/joined-lines';
import { differences, type Difference } from './differences';

export interface EditLine {
  who: Mention;
  editor: string;
  edits: Difference[];
  overrule: boolean;
}

function inWords({ label, from, to }: Difference): string {
  if (from === null) return to === null ? label : `added ${label} ${to}`;
  return to === null ? `removed ${label} ${from}` : `${label} ${from} → ${to}`;
}

export const editEntry: EntryKind<EditLine, 'edit'> = {
  kind: 'edit',
  text: ({ who, editor, edits, overrule }) =>
    edits.length === 0
      ? `${editor} changed ${who.name}’s sheet, then changed it back.`
      : `${overrule ? 'GM’s call: ' : ''}${editor} edited ${who.name}: ${edits.map(inWords).join('; ')}.`,
  // A value was chosen in sight of the one before it.
  gist: ({ edits }) => edits.map(inWords).join(),
};

function merged(earlier: Difference[], later: Difference[]): Difference[] {
  const edits = new Map(earlier.map((edit) => [edit.key, edit]));
  for (const edit of later) {
    const first = edits.get(edit.key) ?? edit;
    const discreet = edit.from === null && edit.to === null;
    if (first.from === edit.to && !discreet) edits.delete(edit.key);
    else edits.set(edit.key, { ...edit, from: first.from });
  }
  return [...edits.values()];
}

function logEdit(play: TablePlay, before: Character, after: Character): void {
  const found = differences(before, after, play.game.system);
  // Even a value that has no label needs a line, or it could not be undone.
  const edits = found.length > 0 ? found : [{ key: 'sheet', label: 'sheet', from: null, to: null }];
  const secret = after.numbersHidden || edits.some(({ key }) => key === 'gmNotes');
  // Filed under no character when secret, or it would also go to the character's player.
  const options: LogOptions = secret ? { readers: 'gm' } : { readers: 'seated', about: after };
  const line: EditLine = { who: mention(after), editor: play.actor.name, edits, overrule: play.overruling };

  const newest = lineToJoin(play, options)?.entry;
  const earlier = newest?.full.kind === editEntry.kind ? (partsOf(newest.full).data as EditLine) : undefined;
  if (!newest || earlier?.who.characterId !== after.id) {
    play.log(editEntry, line, options);
    return;
  }
  play.parent = newest.seq;
  play.rewrite(newest, {
    ...line,
    edits: merged(earlier.edits, edits),
    overrule: line.overrule || earlier.overrule,
  });
}

/** Gives an edit its one quiet line, joining the line before if the same person was editing the same sheet. */
export function logEdits(play: TablePlay): void {
  for (const { before, after } of play.records.changes()) {
    if (before?.type === 'character' && after?.type === 'character') logEdit(play, before, after);
  }
}
