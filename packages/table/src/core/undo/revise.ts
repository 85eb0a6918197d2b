import { LIMITS, Refused, figure, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { Commit, Past } from '../commit';
import type { TablePlay } from '../play';
import type { Script } from '../script';
import { imposeChanges, mendAfterUndo } from './by-value';
import { Comparison } from './compare';
import { requireAgreement } from './obstacles';
import { reviseLog } from './revise-log';
import { Timeline, UNDO, amendedSeqs, familyOf, isRevision } from './timeline';

export const alsoField = z
  .array(z.int().min(1))
  .max(LIMITS.undoReach)
  .default([])
  .describe('Later actions to take back too: the `seq` of each in a refusal’s `inTheWay`.');

export interface RevisionRequest {
  /** The commit to undo. */
  drop?: number;
  /** Commits to play differently. */
  scripts?: Record<number, Script>;
  /** Later commits that may be undone too, if they are in the way. */
  also: number[];
}

interface Trial {
  comparison: Comparison;
  timeline: Timeline;
  /** The commits whose lines are to be written afresh. */
  retold: Set<number>;
  /** Nothing more had to be dropped. */
  clean: boolean;
}

export function pastOf(play: TablePlay): Past {
  return (
    play.context.past ??
    refuse(
      `That is too far back: undo and corrections reach over the last ${figure(LIMITS.undoReach)} actions. The GM can change sheets by hand.`,
      'limit',
    )
  );
}

/** An undo or a correction being worked out. */
class Reviser {
  /** The later commits that rest on what is being revised. */
  readonly obstacles = new Set<number>();
  private readonly commits: Commit[];
  private readonly standing: Timeline;
  private readonly drops = new Set<number>();
  private readonly scripts: Record<number, Script>;
  private readonly trial: Trial;

  constructor(
    private readonly play: TablePlay,
    private readonly past: Past,
    private readonly request: RevisionRequest,
  ) {
    this.commits = past.map(({ commit }) => commit);
    this.standing = new Timeline(this.commits);
    this.scripts = { ...request.scripts };
    if (request.drop !== undefined) this.drop(request.drop);
    // Dropping an edit or a correction reaches back before it, so the last trial must be a clean one.
    do this.trial = this.try();
    while (!this.trial.clean);
  }

  carryOut(): void {
    const { play, past, standing, scripts, trial } = this;
    requireAgreement(play, past, [...this.obstacles], this.request.also);

    const { comparison, timeline, retold } = trial;
    const changes = comparison.changes();
    imposeChanges(play, changes);
    play.removeParts(...changes.flatMap(({ id, after }) => (after ? [] : id)));
    mendAfterUndo(play);
    const { lines } = comparison.revised;
    const addedLines = reviseLog(play, past, { standing, revised: timeline, retold, lines });
    play.revision = { drops: [...this.drops], scripts, addedLines };
  }

  /** Drops a commit with its family. What a correction of it had dropped stays dropped. */
  private drop(seq: number): void {
    const family = familyOf(this.commits, seq).filter(({ body }) => body.type !== UNDO);
    for (const member of family) {
      this.drops.add(member.seq);
      const { drops = [], scripts = {} } = member.body.revision ?? {};
      if (seq in scripts && this.standing.stands(member)) for (const other of drops) this.drops.add(other);
    }
  }

  private try(): Trial {
    const { commits, standing, scripts } = this;
    const comparison = new Comparison(this.play, commits);
    const timeline = new Timeline(commits, this.drops, scripts);
    const retold = new Set<number>();
    const changed = new Set<number>();
    const answers = new Set<number>();
    let clean = true;

    for (const commit of commits.filter((one) => !isRevision(one))) {
      const { seq } = commit;
      const before = standing.stands(commit)
        ? comparison.runStanding(commit, standing.scriptOf(commit))
        : undefined;
      if (!timeline.stands(commit) || this.drops.has(seq)) {
        comparison.take(commit, before, undefined);
        continue;
      }

      const script = timeline.scriptOf(commit);
      const corrected = script !== standing.scriptOf(commit) && !answers.has(seq);
      const meantToDiffer = corrected || !before || amendedSeqs(commit).some((other) => changed.has(other));
      // Only a correction may throw more dice, as only its commit can keep them.
      const moreDice = meantToDiffer && this.request.scripts ? this.play.dice('gm') : undefined;
      const replayable = meantToDiffer || before.script;
      const { value: after, refusal } = comparison.runRevised(commit, replayable && script, moreDice);
      if (corrected && refusal) throw new Refused(refusal);
      if (corrected) for (const member of familyOf(commits, seq)) answers.add(member.seq);

      // An answer was chosen for the roll as it was, so even a change of amount means asking again.
      const lines =
        after && (meantToDiffer ? 'reworded' : comparison.compareLines(before, after, answers.has(seq)));
      const fits = after && lines !== 'contradicted';
      // Applying a blind roll writes on that roll's card, which is an earlier commit's line.
      const amended = amendedSeqs(commit).filter((other) => comparison.revised.lines.has(other));
      if (lines === 'reworded') for (const one of [...amended, seq]) retold.add(one);
      comparison.take(commit, before, fits ? after : undefined);
      if (!fits) {
        clean = false;
        // An answer that no longer fits a corrected roll is asked for again, so it is in nobody's way.
        this.dropUnfit(commit, before !== undefined && !answers.has(seq));
      } else if (meantToDiffer) {
        changed.add(seq);
        if (moreDice && after.script) scripts[seq] = after.script;
      }
    }
    return { comparison, timeline, retold, clean };
  }

  private dropUnfit({ seq, parent, body }: Commit, inTheWay: boolean): void {
    const joinedALine = this.play.game.commands.get(body.type)?.undo === 'edit' && parent !== null;
    const first = joinedALine ? parent : seq;
    if (inTheWay) this.obstacles.add(first);
    this.drop(first);
  }
}

/** The commit that did nothing but ask for the answer given by commit `seq`, such as an attack that awaited its defence. */
function questionOf({ game }: TablePlay, past: Past, seq: number | undefined): number | undefined {
  const answer = past.find(({ commit }) => commit.seq === seq)?.commit;
  const asking = past.find(({ commit }) => commit.seq === answer?.parent);
  if (!answer || !asking) return undefined;
  const [opened, ...others] = asking.commit.body.changes.filter(({ after }) => after !== null);
  const closed = answer.body.changes.some(({ id, after }) => id === opened?.id && !after);
  const rolled = asking.entries.some(
    (one) => one.seq === asking.commit.seq && game.entryKind(one.full.kind).isRoll,
  );
  return closed && others.length === 0 && !rolled ? asking.commit.seq : undefined;
}

/** Makes the table as it would be had the past gone as requested, or refuses, naming what rests on how it went. */
export function revise(play: TablePlay, request: RevisionRequest): void {
  const past = pastOf(play);
  const plain = new Reviser(play, past, request);
  // Undoing an answer opens its question again. Where that alone would hold up later play, the question goes too.
  const question = plain.obstacles.size > 0 ? questionOf(play, past, request.drop) : undefined;
  const wider = question === undefined ? plain : new Reviser(play, past, { ...request, drop: question });
  (wider.obstacles.size < plain.obstacles.size ? wider : plain).carryOut();
}
