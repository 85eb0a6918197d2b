import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { fairDice } from '@offcuff/rules';
import { unpackUpdate, type PackedUpdate } from '@offcuff/table';
import { unzipSync } from 'fflate';
import { io } from 'socket.io-client';
import { systemChance } from '../../apps/server/src/chance';
import { buildServer } from '../../apps/server/src/server';
import { readSettings } from '../../apps/server/src/settings';
import type { Database } from '../../apps/server/src/store/database/open';
import { postgresStore } from '../../apps/server/src/store/postgres-store';
import { sha256, type Json } from '../support/archives';
import { ManualClock } from '../support/manual-clock';
import { formOf } from '../support/uploads';

export interface HttpRequest {
  method: string;
  path: string;
  token?: string;
  json?: unknown;
  /** A file in the release's folder, sent as a form. */
  file?: string;
  /** The same, sent as bare bytes. */
  piece?: string;
}

export interface HttpExchange {
  name: string;
  request: HttpRequest;
  response: { status: number; type: string; body: Json };
}

export interface SocketExchange {
  name: string;
  /** Everyone who is connected. The first does the sending. */
  tokens: string[];
  /** Protocol 1, if it is missing. */
  protocol?: 1 | 2;
  /** A `wait` is not sent: it moves the server's clock on. */
  sent: [event: 'command' | 'signal' | 'resync' | 'open' | 'wait', message?: Json][];
  acknowledgements: Json[];
  /** For each token, its messages by event. */
  received: Record<string, Json[]>[];
}

/** What was said to a release after its backup was taken, in order, and what it answered. */
export type Exchange = HttpExchange | SocketExchange;

export function readPacked(file: URL): Json {
  return JSON.parse(gunzipSync(readFileSync(file)).toString());
}

/** A server whose time, dice and new ids depend only on which exchange it is in. */
export async function repeatableServer(database: Database) {
  const [clock, chance] = [new ManualClock(), { ...systemChance }];
  const settings = readSettings({}, { HOST: '127.0.0.1', PORT: '0', RATE_LIMITS: 'off' });
  const store = postgresStore(database);
  const server = await buildServer(settings, { store, clock, chance });
  return {
    url: `http://127.0.0.1:${await server.listen()}/`,
    real: store,
    clock,
    close: () => server.close(),
    begin(exchange: number): void {
      let count = 0;
      chance.id = chance.secret = () => `made${exchange}x${String(++count).padStart(6, '0')}`;
      chance.dice = fairDice(String(exchange), 'recording');
    },
  };
}

async function bodyOf(response: Response, type: string): Promise<Json> {
  if (type === 'application/json') return response.json();
  if (type.startsWith('text/')) return response.text();
  const bytes = new Uint8Array(await response.arrayBuffer());
  return type === 'application/zip' ? Object.keys(unzipSync(bytes)).sort() : sha256(bytes);
}

export async function ask(url: string, folder: URL, request: HttpRequest): Promise<HttpExchange['response']> {
  const { method, path, token, json, file, piece } = request;
  const read = (name: string) => readFileSync(new URL(name, folder));
  const response = await fetch(new URL(path, url), {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(json !== undefined && { 'content-type': 'application/json' }),
      ...(piece && { 'content-type': 'application/octet-stream' }),
    },
    body: file ? formOf(read(file), file) : piece ? read(piece) : JSON.stringify(json),
  });
  const [type = ''] = response.headers.get('content-type')?.split(';') ?? [];
  return { status: response.status, type, body: await bodyOf(response, type) };
}

/** A recording keeps protocol 2's updates as the lists that were sent, so today's client must be able to read those. */
export function unpacked(event: string, message: Json): Json {
  return event === 'update' && Array.isArray(message) ? unpackUpdate(message as PackedUpdate) : message;
}

/** Connects in the same way for a recording and for its replay, and keeps each event's messages. */
export async function listen(
  url: string,
  token: string,
  protocol = 1,
  hear?: (event: string, message: Json) => void,
) {
  const socket = io(url, {
    auth: { token, ...(protocol === 2 && { protocol }) },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  const received: Record<string, Json[]> = {};
  const parts: Buffer[] = [];
  await new Promise<void>((resolve, reject) => {
    function keep(event: string, message: Json): void {
      (received[event] ??= []).push(message);
      hear?.(event, message);
      if (event === 'snapshot') resolve();
    }
    socket.on('connect_error', reject).onAny((event, message, last, acknowledge) => {
      if (event !== 'part') return keep(event, message);
      acknowledge();
      parts.push(message);
      if (last) keep(...(JSON.parse(String(gunzipSync(Buffer.concat(parts.splice(0))))) as [string, Json]));
    });
  });
  return { socket, received };
}
