import type { Attempt, Refusal } from '@offcuff/rules';
import type { Snapshot } from '@offcuff/table';
import { defaultPlatform, type Platform } from './platform';
import { TableClient } from './table-client';
import { SERVER_FAULTS, type OpenTransport } from './transport';

const RETRY = 1_000;
const READ_ONLY: Refusal = {
  code: 'forbidden',
  message: 'You are viewing the table as someone else. Go back to your own view to change anything.',
};

type Fetch = (before?: string) => Promise<Attempt<Snapshot>>;

/** A transport with no socket: it fetches a snapshot whenever the GM's own client hears of a commit. */
function following(gm: TableClient, fetchView: Fetch, platform: Platform): OpenTransport {
  return (listener) => {
    let shown: number | undefined;
    let fetching = false;
    let closed = false;
    let cancelRetry: (() => void) | undefined;

    function follow(): void {
      listener.presence(gm.presence);
      if (gm.status !== 'live') lose();
      else if (!fetching && (shown === undefined || shown < (gm.replica?.seq ?? 0))) void refresh();
    }

    function lose(): void {
      shown = undefined;
      listener.lost();
    }

    async function refresh(): Promise<void> {
      cancelRetry?.();
      fetching = true;
      const { value: snapshot, refusal } = await fetchView();
      fetching = false;
      if (closed) return;
      if (snapshot) {
        shown = snapshot.seq;
        listener.snapshot(snapshot);
        follow();
      } else if (refusal.code === 'rate-limited') {
        cancelRetry = platform.after(RETRY, follow);
      } else if (SERVER_FAULTS.includes(refusal.code)) {
        lose();
        cancelRetry = platform.after(RETRY, follow);
      } else listener.dismissed(refusal);
    }

    const stop = gm.on('change', follow);
    follow();
    return {
      command: (_command, acknowledge) => acknowledge({ error: READ_ONLY }),
      resync: follow,
      open: () => undefined,
      signal: () => undefined,
      close(): void {
        closed = true;
        cancelRetry?.();
        stop();
      },
    };
  };
}

/** The table as someone else sees it, kept up to date. Its commands are refused here, and never sent. */
export function viewAs(gm: TableClient, fetchView: Fetch): TableClient {
  const platform = defaultPlatform();
  const openTransport = following(gm, fetchView, platform);
  return new TableClient({ seatKey: 'view-as', openTransport, fetchPage: fetchView, platform });
}
