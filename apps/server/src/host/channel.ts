import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, request, type IncomingMessage } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { StartupError } from '../startup-error';
import { privateSocketPath } from '../store/database/private-socket';
import type { HostDuties } from './duties';

interface Call {
  duty: keyof HostDuties;
  argument: string;
}

type Reply = { result: unknown } | { problem: string };

function addressFile(dataDir: string): string {
  return path.join(dataDir, 'host-channel');
}

/** Offers the host's duties on a socket that only this user can open. Returns a way to stop. */
export async function listenForHost(dataDir: string, duties: HostDuties): Promise<() => Promise<void>> {
  async function perform(incoming: IncomingMessage): Promise<Reply> {
    try {
      const { duty, argument } = (await json(incoming)) as Call;
      return { result: await duties[duty](argument) };
    } catch (error) {
      return { problem: error instanceof Error ? error.message : String(error) };
    }
  }

  const socket = await privateSocketPath();
  const server = createServer((incoming, response) => {
    void perform(incoming).then((reply) => response.end(JSON.stringify(reply)));
  });
  await once(server.listen(socket.path), 'listening');
  await writeFile(addressFile(dataDir), socket.path, { mode: 0o600 });
  return async () => {
    await rm(addressFile(dataDir), { force: true });
    server.close();
    await socket.remove();
  };
}

/** The duties of the server that is running on this data folder, if one is. */
export async function runningHost(dataDir: string): Promise<HostDuties | undefined> {
  const socketPath = await readFile(addressFile(dataDir), 'utf8').catch(() => undefined);
  if (socketPath === undefined) return undefined;

  async function call<Result>(duty: keyof HostDuties, argument = ''): Promise<Result> {
    const outgoing = request({ socketPath, method: 'POST', agent: false }).end(
      JSON.stringify({ duty, argument }),
    );
    const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
    const reply = (await json(response)) as Reply;
    if ('problem' in reply) throw new StartupError(reply.problem);
    return reply.result as Result;
  }

  const duties: HostDuties = {
    ping: () => call('ping'),
    listTables: () => call('listTables'),
    backUp: (file) => call('backUp', file),
    gmLink: (tableId) => call('gmLink', tableId),
  };
  // A killed server leaves its address behind.
  return duties.ping().then(
    () => duties,
    () => undefined,
  );
}
