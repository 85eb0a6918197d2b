import { Refused, counted, listed, type Obstacle } from '@offcuff/rules';
import { typeOf, type Commit, type Past, type StoredChange, type StoredCommit } from '../commit';
import { formFor, readersOf, type StoredEntry } from '../log';
import type { TablePlay } from '../play';
import { seatRecord } from '../table';
import { nameOf } from './by-value';
import { familyOf, standingCommits } from './timeline';

const NAMED_IN_A_MESSAGE = 3;
const LONGEST_NAME = 400;

/** A player can undo only edits of their own, to what is still theirs. */
export function mayUndo({ actor, game, records }: TablePlay, family: readonly StoredCommit[]): boolean {
  const isTheirs = (change: StoredChange): boolean => {
    const rules = change.after !== null && game.recordKind(typeOf(change) ?? '').undo;
    if (!rules || !rules.ownerOf) return true;
    const record = records.peek(change.id);
    return record !== null && rules.ownerOf(record) === actor.seatId;
  };
  return (
    actor.role === 'gm' ||
    family.every(
      ({ body }) =>
        body.seatId === actor.seatId &&
        game.commands.get(body.type)?.undo === 'edit' &&
        body.changes.every(isTheirs),
    )
  );
}

/** An action with its answers, in the words of their lines, as far as the person asking may read them. */
function describe(play: TablePlay, { seq, body }: Commit, entries: readonly StoredEntry[]): Obstacle {
  const readers = readersOf(play.actor, play.state);
  const lines = entries.flatMap((entry) => (!entry.full.struck && formFor(entry, readers)?.text) || []);
  const who = play.records.find(seatRecord, body.seatId ?? '')?.name ?? 'Someone';
  const names = [
    ...new Set(body.changes.flatMap(({ before, after }) => nameOf(play, before ?? after) ?? [])),
  ];
  const did = names.length > 0 ? `changed ${listed(names)}` : 'did something';
  const text = Array.from(lines.join(' ') || `${who} ${did}.`);
  return {
    seq,
    text: text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME).join('')}…` : text.join(''),
  };
}

/** Refuses unless every commit in the way is one that the person may undo, and has agreed to. */
export function requireAgreement(play: TablePlay, past: Past, seqs: number[], agreed: number[]): void {
  const commits = past.map(({ commit }) => commit);
  const families = seqs.toSorted((left, right) => left - right).map((seq) => familyOf(commits, seq));
  const offered = families.every((family) => mayUndo(play, standingCommits(family)));
  const allowed = new Set(offered ? agreed : []);
  if (seqs.every((seq) => allowed.has(seq))) return;

  const lines = new Map(
    past.map(({ commit: { seq }, entries }) => [seq, entries.filter((one) => one.seq === seq)]),
  );
  const inTheWay = families.flatMap((family) => {
    const entries = family.flatMap(({ seq }) => lines.get(seq) ?? []);
    return family[0] ? describe(play, family[0], entries) : [];
  });
  const named = inTheWay.slice(0, NAMED_IN_A_MESSAGE).map(({ text }) => `“${text}”`);
  const others = inTheWay.length - named.length;
  const what = listed(others > 0 ? [...named, `${counted(others, 'other action')}.`] : named);
  const advice = offered
    ? `Take ${seqs.length > 1 ? 'those' : 'that'} back too, or leave it.`
    : 'Ask the GM.';
  const message = `Later play rests on it: ${what} ${advice}`;
  throw new Refused({ code: 'against-the-rules', message, ...(offered && { inTheWay }) });
}
