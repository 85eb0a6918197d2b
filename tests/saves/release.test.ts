import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../apps/server/src/backup/restore';
import { readMigrations } from '../../apps/server/src/store/database/migrate';
import type { Database } from '../../apps/server/src/store/database/open';
import { testDatabase } from '../../apps/server/src/testing/database';
import type { Json } from '../support/archives';
import { differences } from './differences';
import {
  ask,
  listen,
  readPacked,
  repeatableServer,
  unpacked,
  type Exchange,
  type HttpExchange,
  type SocketExchange,
} from './recording';

const releases = readdirSync(new URL('.', import.meta.url)).filter((name) => /^\d/.test(name));

/** These follow from secrets made during the exchange, which may be drawn in any order. */
const DERIVED = ['token', 'hash'];

/** A seat's open links and the journal's pages are types of record that 0.1.0 did not send, and its clients pass over. */
const isNewRecord = (item: Json) => /^keys:/.test(item?.id ?? item) || item?.type === 'page';

function comparable(release: string, value: Json): Json {
  const text = JSON.stringify(value, (key, inner) => {
    if (release === '0.1.0' && (key === 'records' || key === 'drop'))
      return inner.filter((item) => !isNewRecord(item));
    if (DERIVED.includes(inner?.path?.at?.(-1))) return { path: inner.path };
    return DERIVED.includes(key) && typeof inner === 'string' ? '' : inner;
  });
  return JSON.parse(text.replaceAll(/made\d+x\d+/g, 'made'));
}

function readable(release: string, { type, body, status }: HttpExchange['response']): Json {
  if (type === 'text/csv') return { status, type, body: Papa.parse(body, { header: true }).data };
  // A calendar's file is stamped with the time of asking.
  return comparable(release, {
    status,
    type,
    body: type === 'text/calendar' ? body.replace(/DTSTAMP:.*/, '') : body,
  });
}

/** Results of 0.1.0 that were wrong, as patterns for “exchange, place: difference”. Nothing else may differ. */
const CORRECTED = [
  // A player could decline the Resolve check of a full Fate Pool at no cost.
  /^grim: .*\/cancellable: true is now false$/,
  /^grim: prompt\.cancel, /,
  // A failed roll could be pushed after time had passed.
  /^grim: grim\.work, .*\/lastRoll: .* is now null$/,
  // A vote did not say what a reinforcement would change.
  /^grim: grim\.vote\.start, .*\/(note|text): .* Its effects stay as they are\."$/,
  // Deleting the scene on show did not tell the players, or the recap, that it had ended.
  /: scene\.delete, .*\/entries: 1 items are now 2$/,
  // Several foes were logged as “Dog appears, 3 of them.”
  /: foe\.create, .*\/(note|text): ".*, \d+ of them\." is now /,
];

// If one of these fails, a promise to users is broken. Mend the code or add a migration, and never edit the folder.
describe.each(releases)('what release %s stored and was sent', (release) => {
  const folder = new URL(`${release}/`, import.meta.url);
  const recording: Exchange[] = readPacked(new URL('recording.json.gz', folder));
  let database: Database;
  let server: Awaited<ReturnType<typeof repeatableServer>>;

  beforeAll(async () => {
    database = await testDatabase();
    const backup = fileURLToPath(new URL('database.backup.gz', folder));
    await restoreBackup(database.pool, backup, { migrations: readMigrations(), replacing: 0 });
    server = await repeatableServer(database);
  }, 180_000);
  afterAll(async () => {
    await server.close();
    await database.close();
  });

  function unexplained(name: string, then: Json, now: Json): string[] {
    const found = differences(then, now).map((difference) => `${name}, ${difference}`);
    return found
      .filter((one) => !one.startsWith('the server, /body/version:'))
      .filter((one) => release !== '0.1.0' || !CORRECTED.some((pattern) => pattern.test(one)));
  }

  async function converse({
    name,
    tokens,
    protocol,
    sent,
    acknowledgements,
    received,
  }: SocketExchange): Promise<void> {
    const tabs = [];
    for (const token of tokens) tabs.push(await listen(server.url, token, protocol));
    onTestFinished(() => tabs.forEach(({ socket }) => socket.disconnect()));
    const answers = [];
    for (const [event, message] of sent) {
      if (event === 'command') answers.push(await tabs[0].socket.emitWithAck('command', message));
      // In steps, since the server spreads its heartbeats out.
      else if (event === 'wait') for (let step = 0; step < 6; step++) server.clock.advance(message / 6);
      else tabs[0].socket.emit(event, ...(message ? [message] : []));
    }
    expect(unexplained(name, acknowledgements, answers)).toEqual([]);
    for (const [index, tab] of tabs.entries())
      for (const [event, messages] of Object.entries(received[index])) {
        // How often these two come depends on timing, and only the last matters.
        const kept = (all: Json[]) =>
          comparable(
            release,
            event === 'presence' || event === 'head' ? all.slice(-1) : all.map((one) => unpacked(event, one)),
          );
        const missing = () =>
          unexplained(name, { [event]: kept(messages) }, { [event]: kept(tab.received[event] ?? []) });
        await expect.poll(missing, { interval: 5, timeout: 10_000 }).toEqual([]);
      }
  }

  // In order, since each leaves the tables as the next one found them.
  test.each(recording.map((exchange, index) => [exchange.name, index, exchange] as const))(
    '%s is answered with all that it was then',
    async (name, index, exchange) => {
      server.begin(index);
      if ('sent' in exchange) return converse(exchange);
      const response = await ask(server.url, folder, exchange.request);
      expect(unexplained(name, readable(release, exchange.response), readable(release, response))).toEqual(
        [],
      );
    },
  );

  test('every route, command and field in its description is still described, and none is newly required', async () => {
    const then = readPacked(new URL('openapi.json.gz', folder));
    const { body: now } = await ask(server.url, folder, { method: 'GET', path: 'api/openapi.json' });
    const withoutProse = JSON.parse(JSON.stringify(then), (key, value) =>
      ['summary', 'description', 'version', 'servers'].includes(key) && !value?.type ? undefined : value,
    );
    // An answer may promise more fields than it did, and a request may need fewer.
    const added = (one: string) => {
      const [, before, after] = /\/required: (\d+) items are now (\d+)$/.exec(one) ?? [];
      return before && one.includes('/responses/') === Number(after) > Number(before);
    };
    // A command may also take lower numbers than it did.
    const widened = (one: string) => {
      const [, before, after] = /\.command\/.*\/minimum: (\S+) is now (\S+)$/.exec(one) ?? [];
      return Number(after) < Number(before);
    };
    expect(differences(withoutProse, now).filter((one) => !added(one) && !widened(one))).toEqual([]);
  });
});
