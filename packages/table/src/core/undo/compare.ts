import { attempt, refuse, type Attempt, type DiceSource } from '@offcuff/rules';
import type { Commit, Decision } from '../commit';
import { gistOf } from '../entry-forms';
import type { TablePlay } from '../play';
import type { Change } from '../records';
import { isSameData } from '../same-data';
import type { Script } from '../script';
import { seatRecord } from '../table';
import { fitChanges, fitLaterChange, imposeChanges, isOutsideUndo, keepsEdits } from './by-value';
import { Replay } from './replay';

/** Everything with a name in a record, such as a character and its traits, by id. */
export function namesIn(value: unknown, names = new Map<unknown, string>()): Map<unknown, string> {
  if (typeof value !== 'object' || value === null) return names;
  const { id, name, title } = value as Record<string, unknown>;
  const label = name ?? title;
  if (id !== undefined && typeof label === 'string') names.set(id, label);
  for (const inner of Object.values(value)) namesIn(inner, names);
  return names;
}

/** The past played twice, side by side: as it stands, and as an undo or a correction would have it. */
export class Comparison {
  readonly standing: Replay;
  readonly revised: Replay;
  private readonly differing = new Set<string>();

  constructor(
    private readonly play: TablePlay,
    commits: readonly Commit[],
  ) {
    this.standing = new Replay(play, commits);
    this.revised = new Replay(play, commits);
  }

  /** What a commit does as things stand. With no script, or one that today's rules refuse, that is what it stored. */
  runStanding(commit: Commit, script: Script | undefined): Decision {
    const replayed = script && this.standing.run(commit, script).value;
    const stored = (): Decision | undefined =>
      this.standing.patch(commit, (play) => imposeChanges(play, commit.body.changes)).value;
    return replayed ?? stored() ?? { changes: [], entries: [], parent: null };
  }

  runRevised(commit: Commit, script: Script | undefined, moreDice?: DiceSource): Attempt<Decision> {
    if (script) return this.revised.run(commit, script, moreDice);
    const { changes } = commit.body;
    // Someone who joined or left stays so, and is in nobody's way.
    const aboutSeats = changes.some(({ before, after }) => seatRecord.is(before ?? after));
    return this.revised.patch(commit, (play) => {
      for (const change of changes) {
        const isFree = isOutsideUndo(play, change) || keepsEdits(play, change.before ?? change.after);
        if (!this.differing.has(change.id) || isFree) imposeChanges(play, [change]);
        else if (aboutSeats) attempt(() => fitChanges(play, [change]));
        else fitLaterChange(play, change);
        if (!aboutSeats && this.needsWhatIsGone(change)) refuse('That needs something that is gone.');
      }
    });
  }

  /**
   * Compares a commit's lines, but for names that the revision changes. They are `contradicted` if one that says what the
   * commit itself did would lose its gist, or if the commit would now be overruling the rules.
   */
  compareLines(
    standing: Decision,
    revised: Decision,
    exactText: boolean,
  ): 'same' | 'reworded' | 'contradicted' {
    const texts = ({ entries }: Decision): string[] => entries.map(({ full }) => full.text);
    // A recap can tell more than the line does, such as how many rounds a fight took.
    const beats = ({ entries }: Decision): string[] =>
      entries
        .flatMap(({ full }) => this.play.game.entryKind(full.kind).beats?.(full) ?? [])
        .map(({ text }) => text);
    if ([texts, beats].every((words) => isSameData(words(standing), words(revised)))) return 'same';
    const nameless = this.withoutChangedNames();
    const agree = (words: typeof texts): boolean =>
      isSameData(words(standing).map(nameless), words(revised).map(nameless));
    if (agree(texts)) return agree(beats) ? 'same' : 'reworded';

    const gists = ({ entries }: Decision): string[] =>
      entries.map(({ full }) =>
        nameless(exactText ? full.text : gistOf(this.play.game.entryKind(full.kind), full)),
      );
    const own = gists(standing).slice(0, standing.entries.length - (standing.tidyEntryCount ?? 0));
    const after = gists(revised);
    const overrules = ({ entries }: Decision): number =>
      entries.filter(({ full }) => 'overrule' in full && full.overrule === true).length;
    const holds = own.every((gist) => after.includes(gist)) && overrules(revised) <= overrules(standing);
    return holds ? 'reworded' : 'contradicted';
  }

  private withoutChangedNames(): (text: string) => string {
    const [oldNames, newNames] = [this.standing, this.revised].map(({ records }) =>
      namesIn([...this.differing].map((id) => records.get(id))),
    );
    const renamed = [...(oldNames ?? [])].flatMap(([id, name]) => {
      const other = newNames?.get(id) ?? name;
      return other === name ? [] : [name, other];
    });
    // Longest first, since one name may be part of another.
    renamed.sort((left, right) => right.length - left.length);
    return (text) => renamed.reduce((rest, name) => rest.replaceAll(name, ''), text);
  }

  /** Moves each side past a commit. A side with no outcome skips it. */
  take(commit: Commit, standing: Decision | undefined, revised: Decision | undefined): void {
    if (standing) this.standing.take(commit, standing);
    if (revised) this.revised.take(commit, revised);
    for (const { id } of [...(standing?.changes ?? []), ...(revised?.changes ?? [])]) {
      if (isSameData(this.standing.records.get(id), this.revised.records.get(id))) this.differing.delete(id);
      else this.differing.add(id);
    }
  }

  /** What the revision comes to. */
  changes(): Change[] {
    return [...this.differing]
      .map((id) => ({
        id,
        before: this.standing.records.get(id) ?? null,
        after: this.revised.records.get(id) ?? null,
      }))
      .filter((change) => !isOutsideUndo(this.play, change));
  }

  private needsWhatIsGone({ after }: Change): boolean {
    const needs = (after && this.play.game.referencesOf(after).needs) ?? [];
    return needs.some((id) => id !== after?.id && this.differing.has(id) && !this.revised.records.has(id));
  }
}
