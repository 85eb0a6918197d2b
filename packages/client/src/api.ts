import type { Attempt, LuckPage, Refusal } from '@offcuff/rules';
import type {
  Addresses,
  Admission,
  Ask,
  DiscordStatus,
  DiscordTopic,
  HeldSeat,
  IssuedLink,
  Join,
  Listening,
  LogFilter,
  LogPage,
  NewTable,
  OpenedTable,
  PassphraseJoin,
  PageHistory,
  PageListing,
  PageText,
  Preview,
  Recap,
  SeatAddress,
  ServerInfo,
  Snapshot,
  Transfer,
} from '@offcuff/table';

export interface Credentials {
  tableId: string;
  token: string;
}

export const UNREACHABLE: Refusal = {
  code: 'unavailable',
  message: 'The server cannot be reached. Check your connection and try again.',
};

function pageQuery(as: string | null | undefined, more: Record<string, string> = {}): string {
  const query = { as: as === null ? 'spectator' : (as ?? ''), ...more };
  return Object.entries(query)
    .map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
    .join('&');
}

export function filterQuery(filter: LogFilter): string {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined && value !== '');
  return new URLSearchParams(given.map(([key, value]): [string, string] => [key, String(value)])).toString();
}

async function fileOf(response: Response): Promise<File> {
  const name = /filename\*=UTF-8''(\S+)/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  const blob = await response.blob();
  return new File([blob], decodeURIComponent(name), { type: blob.type });
}

async function taggedOf(response: Response): Promise<{ blob: Blob; etag: string }> {
  return { blob: await response.blob(), etag: response.headers.get('etag') ?? '' };
}

/** Offcuff's HTTP routes. Nothing here throws: a failure comes back as a refusal. */
export class Api {
  /** `url` is where the server's pages are, path included. */
  constructor(readonly url: string) {}

  server(): Promise<Attempt<ServerInfo>> {
    return this.request('server');
  }

  openTable(table: NewTable & { hostKey?: string }): Promise<Attempt<OpenedTable>> {
    return this.request('tables', table);
  }

  preview(invite: string, id?: string): Promise<Attempt<Preview>> {
    return this.request('invites/preview', { invite, id });
  }

  join(request: Join): Promise<Attempt<Admission>> {
    return this.request('join', request);
  }

  /** Asks the GM for a seat. A preview with the same `id` says how that stands. */
  ask(request: Ask): Promise<Attempt<Preview>> {
    return this.request('join/ask', request);
  }

  withdraw(invite: string, id: string): Promise<Attempt<{ done: true }>> {
    return this.request('join/withdraw', { invite, id });
  }

  joinByPassphrase(request: PassphraseJoin): Promise<Attempt<Admission>> {
    return this.request('join/passphrase', request);
  }

  choosePassphrase({ tableId, token }: Credentials, passphrase: string): Promise<Attempt<{ done: true }>> {
    return this.request(`tables/${tableId}/passphrase`, { passphrase }, token);
  }

  /** Keeps a browser's seats in a cookie, and answers with those that only the cookie had. */
  syncSeats(
    seats: { token: string; visitedAt: number }[],
    forget?: SeatAddress,
  ): Promise<Attempt<{ restored: (HeldSeat & { visitedAt: number })[] }>> {
    return this.request('device/seats', { seats, forget });
  }

  startTransfer(tokens: string[]): Promise<Attempt<Transfer>> {
    return this.request('transfers', { tokens });
  }

  finishTransfer(code: string, id: string): Promise<Attempt<{ seats: HeldSeat[]; missed: number }>> {
    return this.request('join/transfer', { invite: code, id });
  }

  log(
    { tableId, token }: Credentials,
    before: string,
    limit = 100,
    filter: LogFilter = {},
  ): Promise<Attempt<LogPage>> {
    const query = `limit=${limit}&before=${encodeURIComponent(before)}&${filterQuery(filter)}`;
    return this.request(`tables/${tableId}/log?${query}`, undefined, token);
  }

  recap({ tableId, token }: Credentials, session: number): Promise<Attempt<Recap>> {
    return this.request(`tables/${tableId}/recaps/${session}`, undefined, token);
  }

  /** In each of these, `as` is for a GM who is viewing as a seat, or with null as a spectator. */
  pages(
    { tableId, token }: Credentials,
    q = '',
    as?: string | null,
  ): Promise<Attempt<{ pages: PageListing[] }>> {
    return this.request(`tables/${tableId}/pages?${pageQuery(as, { q })}`, undefined, token);
  }

  page(
    { tableId, token }: Credentials,
    pageId: string,
    edition = '',
    as?: string | null,
  ): Promise<Attempt<PageText>> {
    return this.request(
      `tables/${tableId}/pages/${encodeURIComponent(pageId)}?${pageQuery(as, { edition })}`,
      undefined,
      token,
    );
  }

  pageVersions(
    { tableId, token }: Credentials,
    pageId: string,
    as?: string | null,
  ): Promise<Attempt<PageHistory>> {
    return this.request(
      `tables/${tableId}/pages/${encodeURIComponent(pageId)}/versions?${pageQuery(as)}`,
      undefined,
      token,
    );
  }

  backlinks(
    { tableId, token }: Credentials,
    pageId: string,
    as?: string | null,
  ): Promise<Attempt<{ pages: PageListing[] }>> {
    return this.request(
      `tables/${tableId}/pages/${encodeURIComponent(pageId)}/backlinks?${pageQuery(as)}`,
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

  seatLink({ tableId, token }: Credentials, seatId: string): Promise<Attempt<IssuedLink>> {
    return this.request(`tables/${tableId}/links`, { seatId }, token);
  }

  addresses({ tableId, token }: Credentials): Promise<Attempt<Addresses>> {
    return this.request(`tables/${tableId}/addresses`, undefined, token);
  }

  /** Without a `change`, it only asks. */
  discord(
    { tableId, token }: Credentials,
    change?: { address?: string; topics: DiscordTopic[] } | 'DELETE',
  ): Promise<Attempt<DiscordStatus>> {
    return this.request(`tables/${tableId}/discord`, change, token);
  }

  readMark({ tableId, token }: Credentials): Promise<Attempt<{ readThrough: number | null; seq: number }>> {
    return this.request(`tables/${tableId}/read`, undefined, token);
  }

  saveReadMark({ tableId, token }: Credentials, readThrough: number): Promise<Attempt<{ saved: true }>> {
    return this.request(`tables/${tableId}/read`, { readThrough }, token);
  }

  image(credentials: Credentials, imageId: string): Promise<Attempt<Blob>> {
    return this.file(credentials, `images/${encodeURIComponent(imageId)}`);
  }

  /** The `etag` holds the key of the cutout that the piece was blanked with. `as` is a seat's id, or null for a spectator. */
  mapPiece(
    { tableId, token }: Credentials,
    {
      sceneId,
      level,
      column,
      row,
      as,
    }: { sceneId: string; level: number; column: number; row: number; as?: string | null | undefined },
  ): Promise<Attempt<{ blob: Blob; etag: string }>> {
    const query = as === undefined ? '' : `?as=${encodeURIComponent(as ?? 'spectator')}`;
    const route = `tables/${tableId}/maps/${encodeURIComponent(sceneId)}/pieces/${level}/${column}/${row}${query}`;
    return this.request(route, undefined, token, taggedOf);
  }

  /** The `etag` is the tile's id only if none of it was blanked. */
  mapTile({ tableId, token }: Credentials, imageId: string): Promise<Attempt<{ blob: Blob; etag: string }>> {
    return this.request(
      `tables/${tableId}/images/${encodeURIComponent(imageId)}`,
      undefined,
      token,
      taggedOf,
    );
  }

  listening({ tableId, token }: Credentials): Promise<Attempt<Listening>> {
    return this.request(`tables/${tableId}/listening`, undefined, token);
  }

  /** What a route under the table answers, under the name that the server gives it. */
  file({ tableId, token }: Credentials, route: string): Promise<Attempt<File>> {
    return this.request(`tables/${tableId}/${route}`, undefined, token, fileOf);
  }

  deleteTable({ tableId, token }: Credentials): Promise<Attempt<{ deleted: true }>> {
    return this.request(`tables/${tableId}`, 'DELETE', token);
  }

  /** An address under the server's own, whatever path that has. */
  resolve(route: string): URL {
    return new URL(route, this.url.replace(/\/*$/, '/'));
  }

  protected async request<Answer>(
    route: string,
    sent?: object | 'DELETE',
    token?: string,
    read = (response: Response): Promise<unknown> => response.json(),
  ): Promise<Attempt<Answer>> {
    const [method, body] = typeof sent === 'object' ? ['POST', sent] : [sent ?? 'GET'];
    try {
      const response = await fetch(this.resolve(`api/${route}`), {
        method,
        headers: {
          ...(body && { 'content-type': 'application/json' }),
          ...(token && { authorization: `Bearer ${token}` }),
        },
        body: JSON.stringify(body),
      });
      if (response.ok) return { value: (await read(response)) as Answer };
      return { refusal: ((await response.json()) as { error?: Refusal }).error ?? UNREACHABLE };
    } catch {
      return { refusal: UNREACHABLE };
    }
  }
}
