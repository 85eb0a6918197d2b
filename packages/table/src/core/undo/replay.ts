import { attempt, refuse, type Actor, type Attempt, type DiceSource } from '@offcuff/rules';
import type { Commit, Decision, History } from '../commit';
import { decide, wantedFor } from '../decide';
import type { Chance } from '../dice';
import type { Envelope } from '../envelope';
import { entryIdAt, positionOf, type StoredEntry } from '../log';
import type { TablePlay } from '../play';
import { RecordMap } from '../record-map';
import { apply, patchOf, type TableState } from '../records';
import type { Script } from '../script';
import { actorOf, seatRecord } from '../table';
import { familyOf } from './timeline';

const NO_MORE_DICE: DiceSource = { roll: () => refuse('That would need dice that were never rolled.') };

/** A copy of the table as it was before some commits, on which they can be played again. */
export class Replay {
  readonly records: RecordMap;
  /** The lines that each commit has written here, as they now read. */
  readonly lines = new Map<number, StoredEntry[]>();
  private readonly played: Commit[] = [];

  constructor(
    private readonly live: TablePlay,
    commits: readonly Commit[],
  ) {
    this.records = new RecordMap(live.state.records.values());
    for (const { body } of commits.toReversed())
      for (const { id, before } of body.changes) {
        if (before) this.records.set(id, before);
        else this.records.delete(id);
      }
  }

  /** What a commit's command would do here. It gets its own dice again, and after those, `moreDice`. */
  run(commit: Commit, script: Script, moreDice = NO_MORE_DICE): Attempt<Decision> {
    const { seq, at, body } = commit;
    const seat = this.records.get(body.seatId ?? '');
    if (!seatRecord.is(seat)) return attempt(() => refuse('Whoever did that had no seat.'));
    let ids = 0;
    // An id that the first run did not need must come out the same in every replay, as later commands may name it.
    const chance: Chance = { id: () => `replay${seq}x${++ids}`, secret: () => '', dice: moreDice };
    const envelope = { ...script.input, id: '', type: body.type };
    const context = {
      now: at,
      chance,
      actor: actorOf(seat),
      history: this.historyFor(commit, envelope),
      script,
    };
    const decided = decide(this.stateBefore(commit), this.live.game, envelope, context);
    return decided.value?.refusal ? { refusal: decided.value.refusal } : decided;
  }

  /** What `work` would do here in a commit's place. */
  patch(commit: Commit, work: (play: TablePlay) => void): Attempt<Decision> {
    const { game, context } = this.live;
    const actor: Actor = { ...this.live.actor, role: 'gm' };
    const play = game.play(this.stateBefore(commit), actor, context);
    return attempt(() => {
      work(play);
      return play.decision();
    });
  }

  take(commit: Commit, { changes, entries, script }: Decision): void {
    apply(this.records, patchOf(changes));
    this.played.push({ ...commit, body: { ...commit.body, changes } });
    if (script) this.lines.set(commit.seq, []);
    for (const entry of entries) this.lines.get(entry.seq)?.splice(entry.n, 1, entry);
  }

  private stateBefore({ seq }: Commit): TableState {
    return { id: this.live.state.id, seq: seq - 1, records: this.records };
  }

  /** The history of the entry that a command named, or of the line that an edit joined. */
  private historyFor({ body }: Commit, envelope: Envelope): History | undefined {
    const named = wantedFor(this.live.game, envelope).entry;
    const id = typeof named === 'object' ? entryIdAt(named) : body.amended?.[0];
    const seq = id === undefined ? undefined : positionOf(id)?.seq;
    if (seq === undefined) return undefined;
    const entry = [...(this.lines.get(seq) ?? []), ...(body.replaced ?? [])].find(
      ({ full }) => full.id === id,
    );
    if (!entry) return undefined;
    const commits = familyOf(this.played.slice(this.played.findLastIndex((one) => one.seq === seq)), seq);
    return { entry, commits, entries: commits.flatMap((one) => this.lines.get(one.seq) ?? []) };
  }
}
