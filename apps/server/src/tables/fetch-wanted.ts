import { pastWanted, sessionWanted, type Context, type Wanted } from '@offcuff/table';
import type { CommitLog } from './commit-log';
import type { UpgradingStore } from './upgrading-store';

type Fetched = Pick<Context, 'history' | 'cited' | 'past' | 'text' | 'sessionLog'>;

/** Reads what a command needs of its table's past, since the rules themselves cannot wait for a database. */
export async function fetchWanted(
  wanted: Wanted,
  commitLog: CommitLog,
  stored: UpgradingStore,
): Promise<Fetched> {
  const { entry, commitSeq, textOf } = wanted;
  const { state } = commitLog;
  const history = entry && (await stored.history(state.id, entry));
  const pastSeq = pastWanted(wanted, history);
  const session = sessionWanted(wanted, state);
  return {
    history,
    cited: commitSeq === undefined ? undefined : await commitLog.wholeCommit(commitSeq),
    past: pastSeq === undefined ? undefined : await commitLog.pastFrom(pastSeq),
    text: textOf === undefined ? undefined : await commitLog.newestTextOf(textOf),
    sessionLog: session ? await stored.sessionLog(state.id, session) : undefined,
  };
}
