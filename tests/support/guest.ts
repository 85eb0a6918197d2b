import { randomUUID } from 'node:crypto';
import type { EntryHeader, Refusal } from '@offcuff/rules';
import type { Admission, LogPage, OpenedTable, SeenRecord } from '@offcuff/table';
import type { ManagerOptions } from 'socket.io-client';
import { Tab } from './tab';

type Fields = Record<string, unknown>;
export type Entry = EntryHeader & Fields;

export interface Answer<Body = Fields> {
  status: number;
  headers: Headers;
  body: Body & { error?: Refusal };
}

export const say = (text: string, fields: Fields = {}) => ({
  id: randomUUID(),
  type: 'chat.say',
  text,
  ...fields,
});

export const roll = (formula: string, fields: Fields = {}) => ({
  id: randomUUID(),
  type: 'dice.roll',
  formula,
  ...fields,
});

/** A GET, or with a body a POST. */
export async function request<Body = Fields>(
  url: string,
  route: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Answer<Body>> {
  const response = await fetch(new URL(route, url), {
    ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
    headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

function accepted<Body>({ body }: Answer<Body>): Body {
  if (body.error) throw new Error(`Refused: ${body.error.message}`);
  return body;
}

/** Someone who holds a token, and speaks the public API with no help from the client package. */
export class Guest {
  readonly tableId: string;
  readonly seatId: string | null;
  readonly token: string;
  /** Every response and socket frame that they have been sent. */
  readonly received: string[] = [];

  constructor(
    readonly url: string,
    admission: Omit<Admission, 'role'>,
  ) {
    ({ tableId: this.tableId, seatId: this.seatId, token: this.token } = admission);
  }

  static async join(url: string, invite: string, name?: string): Promise<Guest> {
    const admission = accepted(await request<Admission>(url, 'api/join', { invite, name }));
    const guest = new Guest(url, admission);
    guest.received.push(JSON.stringify(admission));
    return guest;
  }

  /** The same token, through another server. */
  at({ url }: { url: string }): Guest {
    return new Guest(url, this);
  }

  /** `route` is what follows /api/tables/:id. */
  async request<Body = Fields>(route: string, body?: unknown): Promise<Answer<Body>> {
    const authorization = `Bearer ${this.token}`;
    const answer = await request<Body>(this.url, `api/tables/${this.tableId}${route}`, body, {
      authorization,
    });
    this.received.push(JSON.stringify([[...answer.headers], answer.body]));
    return answer;
  }

  post(command: unknown): Promise<Answer<{ seq: number; entries: Entry[] }>> {
    return this.request('/commands', command);
  }

  /** Sends a command that must succeed. */
  async do(command: Fields): Promise<{ seq: number; entries: Entry[] }> {
    return accepted(await this.post({ id: randomUUID(), ...command }));
  }

  async view(): Promise<{ seq: number; records: SeenRecord[] }> {
    return accepted(await this.request(''));
  }

  async page(query = ''): Promise<LogPage> {
    return accepted(await this.request(`/log?${query}`));
  }

  /** The whole log, oldest first. */
  async log(): Promise<Entry[]> {
    const entries: EntryHeader[] = [];
    for (let before: string | null = ''; before !== null;) {
      const page = await this.page(`limit=200&before=${before}`);
      entries.unshift(...page.entries);
      before = page.before;
    }
    return entries as Entry[];
  }

  /** The messages of the chat entries in their log. */
  async chat(): Promise<unknown[]> {
    return (await this.log()).filter(({ kind }) => kind === 'chat').map(({ message }) => message);
  }

  async link(seatId = this.seatId): Promise<string> {
    return accepted(await this.request<{ code: string }>('/links', { seatId })).code;
  }

  /** Starts to connect. */
  dial(options?: Partial<ManagerOptions>): Tab {
    return new Tab(this.url, this.token, options, this.received);
  }

  /** Connects, and waits for the snapshot. */
  async tab(options?: Partial<ManagerOptions>): Promise<Tab> {
    const tab = this.dial(options);
    await tab.heard('snapshot');
    return tab;
  }
}

export const NEW_TABLE = { name: 'Friday', system: 'wicked-grin', gmName: 'Gwen' };

/** A new table with its GM, the players Ana and Ben, and a spectator. Its `seq` is then 3. */
export async function seatTable(url: string, system = NEW_TABLE.system, game?: unknown) {
  const opened = accepted(await request<OpenedTable>(url, 'api/tables', { ...NEW_TABLE, system, game }));
  const { tableId, invites } = opened;
  return {
    tableId,
    invites,
    gm: new Guest(url, opened),
    ana: await Guest.join(url, invites.player, 'Ana'),
    ben: await Guest.join(url, invites.player, 'Ben'),
    spectator: await Guest.join(url, invites.spectator),
  };
}
