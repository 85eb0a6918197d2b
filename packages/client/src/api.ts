import type { Attempt, LuckPage, Refusal } from '@offcuff/rules';
import type { Admission, Join, LogPage, NewTable, OpenedTable, Preview, Snapshot } from '@offcuff/table';

export interface Credentials {
  tableId: string;
  token: string;
}

export interface Addresses {
  publicUrl: string | null;
  lan: string[];
}

export const UNREACHABLE: Refusal = {
  code: 'unavailable',
  message: 'The server cannot be reached. Check your connection and try again.',
};

/** Offcuff's HTTP routes. Nothing here throws: a failure comes back as a refusal. */
export class Api {
  /** `url` is where the server's pages are, path included. */
  constructor(readonly url: string) {}

  server(): Promise<Attempt<{ version: string; needsHostKey: boolean }>> {
    return this.request('server');
  }

  openTable(table: NewTable & { hostKey?: string }): Promise<Attempt<OpenedTable>> {
    return this.request('tables', table);
  }

  preview(invite: string): Promise<Attempt<Preview>> {
    return this.request('invites/preview', { invite });
  }

  join(request: Join): Promise<Attempt<Admission>> {
    return this.request('join', request);
  }

  log({ tableId, token }: Credentials, before: string, limit = 100): Promise<Attempt<LogPage>> {
    return this.request(
      `tables/${tableId}/log?limit=${limit}&before=${encodeURIComponent(before)}`,
      undefined,
      token,
    );
  }

  luck({ tableId, token }: Credentials, before = ''): Promise<Attempt<LuckPage>> {
    return this.request(`tables/${tableId}/luck?before=${encodeURIComponent(before)}`, undefined, token);
  }

  /** A null `seatId` is a spectator. */
  viewAs({ tableId, token }: Credentials, seatId: string | null, before = ''): Promise<Attempt<Snapshot>> {
    const viewer = encodeURIComponent(seatId ?? 'spectator');
    return this.request(
      `tables/${tableId}/view-as/${viewer}?before=${encodeURIComponent(before)}`,
      undefined,
      token,
    );
  }

  seatLink({ tableId, token }: Credentials, seatId: string): Promise<Attempt<{ code: string }>> {
    return this.request(`tables/${tableId}/links`, { seatId }, token);
  }

  addresses({ tableId, token }: Credentials): Promise<Attempt<Addresses>> {
    return this.request(`tables/${tableId}/addresses`, undefined, token);
  }

  image({ tableId, token }: Credentials, imageId: string): Promise<Attempt<Blob>> {
    const route = `tables/${tableId}/images/${encodeURIComponent(imageId)}`;
    return this.request(route, undefined, token, 'blob');
  }

  /** An address under the server's own, whatever path that has. */
  resolve(route: string): URL {
    return new URL(route, this.url.replace(/\/*$/, '/'));
  }

  private async request<Answer>(
    route: string,
    body?: object,
    token?: string,
    form: 'json' | 'blob' = 'json',
  ): Promise<Attempt<Answer>> {
    try {
      const response = await fetch(this.resolve(`api/${route}`), {
        method: body ? 'POST' : 'GET',
        headers: {
          ...(body && { 'content-type': 'application/json' }),
          ...(token && { authorization: `Bearer ${token}` }),
        },
        body: JSON.stringify(body),
      });
      const answer: unknown = await response[response.ok ? form : 'json']();
      if (response.ok) return { value: answer as Answer };
      return { refusal: (answer as { error?: Refusal }).error ?? UNREACHABLE };
    } catch {
      return { refusal: UNREACHABLE };
    }
  }
}
