import type { StoredCommit } from '../commit';
import { positionOf } from '../log';
import type { Script } from '../script';

export const UNDO = 'entry.undo';

/** A commit, and those among `commits` that answer or correct it, however indirectly. Oldest first. */
export function familyOf<One extends StoredCommit>(commits: readonly One[], seq: number): One[] {
  const family = new Set([seq]);
  return commits.filter((commit) => {
    if (commit.parent !== null && family.has(commit.parent)) family.add(commit.seq);
    return family.has(commit.seq);
  });
}

export function isRevision({ body }: StoredCommit): boolean {
  return body.revision !== undefined || body.type === UNDO;
}

/** Which of some commits stand after the undos and corrections among them, and as what. */
export class Timeline {
  readonly dropped: Set<number>;
  private readonly scripts = new Map<number, Script>();

  /** `drops` and `scripts` are one more revision, on top of those in `commits`. */
  constructor(
    commits: readonly StoredCommit[],
    drops: Iterable<number> = [],
    scripts: Record<number, Script> = {},
  ) {
    this.dropped = new Set(drops);
    this.rescript(scripts);
    // Newest first, because a correction that has been undone no longer drops anything.
    for (const { seq, parent, body } of commits.toReversed()) {
      if (this.dropped.has(seq)) continue;
      // An undo from release 0.1.0 names only its parent.
      const unlisted = body.type === UNDO && !body.revision && parent !== null;
      const family = unlisted
        ? familyOf(commits, parent).filter((one) => one.seq < seq && !isRevision(one))
        : [];
      for (const one of body.revision?.drops ?? family.map((member) => member.seq)) this.dropped.add(one);
      this.rescript(body.revision?.scripts ?? {});
    }
  }

  stands({ seq }: Pick<StoredCommit, 'seq'>): boolean {
    return !this.dropped.has(seq);
  }

  scriptOf({ seq, body }: StoredCommit): Script | undefined {
    return this.scripts.get(seq) ?? body.script;
  }

  private rescript(scripts: Record<number, Script>): void {
    for (const [seq, script] of Object.entries(scripts))
      if (!this.scripts.has(Number(seq))) this.scripts.set(Number(seq), script);
  }
}

/** The commits that have not been undone, without the undos. */
export function standingCommits<One extends StoredCommit>(commits: readonly One[]): One[] {
  const timeline = new Timeline(commits);
  return commits.filter((commit) => timeline.stands(commit) && commit.body.type !== UNDO);
}

/** The commits whose lines a commit rewrote. */
export function amendedSeqs({ body }: StoredCommit): number[] {
  return (body.amended ?? []).flatMap((id) => positionOf(id)?.seq ?? []);
}

/**
 * Where a replay must start to cover `seq`: earlier, if a commit since then undoes, corrects or rewrites something
 * older. If that is before the first of `commits`, load from there and ask again.
 */
export function replayStart(commits: readonly StoredCommit[], seq: number): number {
  let start = seq;
  for (const commit of commits.toReversed()) {
    if (commit.seq < start) break;
    const { revision, script, type } = commit.body;
    const earlier = [
      ...(revision ? [...revision.drops, ...Object.keys(revision.scripts).map(Number)] : []),
      ...(type === UNDO ? [commit.parent ?? seq] : []),
      ...(script ? amendedSeqs(commit) : []),
    ];
    start = Math.min(start, ...earlier);
  }
  return start;
}
