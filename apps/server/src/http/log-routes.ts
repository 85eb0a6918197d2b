import { Readable } from 'node:stream';
import { LIMITS, idField, phraseField, refuse, wholeField } from '@offcuff/rules';
import {
  CSV_HEAD,
  csvRow,
  readsPage,
  recapMarkdown,
  recapWithLinkWords,
  recapPageOf,
  recordsOf,
  tableInfo,
  tableRecord,
  type LogFilter,
  type Recap,
  type Rulebook,
} from '@offcuff/table';
import * as z from 'zod';
import type { Store } from '../store/store';
import type { Caller, Gateway } from '../tables/gateway';
import type { LogReader } from '../tables/log-reader';
import {
  atTable,
  callerOf,
  cursorField,
  entriesSchema,
  numberIn,
  optionalIn,
  readCursor,
  type HttpApi,
} from './api';
import { asDownload } from './downloads';

const sessionField = numberIn(wholeField('A game session', 1, 1_000_000));

const filterSchema = z.object({
  q: optionalIn(phraseField('A search')),
  kind: optionalIn(z.enum(['rolls', 'chat'], '“kind” is rolls or chat.')),
  characterId: optionalIn(idField()),
  session: optionalIn(sessionField),
});

async function* csvOf(game: Rulebook, log: LogReader, filter: LogFilter): AsyncGenerator<string> {
  yield CSV_HEAD;
  for await (const entries of log.everything(filter))
    yield entries.map((entry) => csvRow(game, entry)).join('');
}

async function recap({ table, pass }: Caller, session: number): Promise<Recap> {
  const log = await table.logFor(pass);
  const records = recordsOf(table.state);
  const record = records.get(tableRecord, 'table');
  if (session > record.session) refuse(`There has been no game session ${session}.`, 'not-found');
  const page = recapPageOf(records, session);
  const isReadable = page && !page.deleted && readsPage(await table.viewerOf(pass), page, records);
  return { ...(await log.recap(record.name, session)), ...(isReadable && { pageId: page.id }) };
}

export function logRoutes(api: HttpApi, gateway: Gateway): void {
  api.get(
    '/api/tables/:id/log',
    {
      schema: {
        ...atTable,
        summary:
          'The newest page of the log, oldest entry first, or the page before a cursor. It can be searched and filtered.',
        querystring: filterSchema.extend({
          limit: optionalIn(numberIn(wholeField('“limit”', 1, LIMITS.logPage))),
          before: cursorField,
        }),
        response: { 200: z.object({ entries: entriesSchema, before: z.string().nullable() }) },
      },
    },
    async (request) => {
      const { limit = 50, before, ...filter } = request.query;
      const isSearch = Object.values(filter).some(Boolean);
      const { table, pass } = await callerOf(gateway, request, isSearch ? 'costly' : 'cheap');
      const log = await table.logFor(pass);
      return isSearch ? log.search(filter, limit, readCursor(before)) : log.page(limit, readCursor(before));
    },
  );

  api.get(
    '/api/tables/:id/log.csv',
    {
      schema: {
        ...atTable,
        summary: 'The log as this seat sees it, for a spreadsheet.',
        querystring: filterSchema,
      },
    },
    async (request, reply) => {
      const { table, pass } = await callerOf(gateway, request, 'costly');
      const rows = Readable.from(csvOf(table.game, await table.logFor(pass), request.query), {
        objectMode: false,
      });
      return asDownload(
        reply,
        `${tableInfo(table.state).tableName} log`,
        'csv',
        'text/csv; charset=utf-8',
      ).send(rows);
    },
  );

  api.get(
    '/api/tables/:id/recaps/:session',
    {
      schema: {
        ...atTable,
        params: atTable.params.extend({ session: sessionField }),
        summary: 'The story of a game session as this seat saw it, as JSON or as Markdown.',
        querystring: z.object({
          as: z.enum(['json', 'markdown'], '“as” is json or markdown.').default('json'),
        }),
      },
    },
    async (request, reply) => {
      const told = await recap(await callerOf(gateway, request, 'costly'), request.params.session);
      if (request.query.as === 'json') return told;
      const name = `${told.tableName} game session ${told.session}`;
      return asDownload(reply, name, 'md', 'text/markdown; charset=utf-8').send(
        recapMarkdown(recapWithLinkWords(told)),
      );
    },
  );
}

export function readMarkRoutes(api: HttpApi, gateway: Gateway, store: Store): void {
  api.get(
    '/api/tables/:id/read',
    {
      schema: {
        ...atTable,
        summary: 'The commit up to which this seat has read the log, and the newest commit.',
        response: { 200: z.object({ readThrough: z.int().nullable(), seq: z.int() }) },
      },
    },
    async (request) => {
      const { table, pass } = await callerOf(gateway, request);
      const { seatId } = await table.fresh(() => table.requireActor(pass));
      return { readThrough: await store.readMark(pass.tableId, seatId), seq: table.state.seq };
    },
  );

  api.post(
    '/api/tables/:id/read',
    {
      schema: {
        ...atTable,
        summary: 'Say that this seat has read the log up to a commit. The mark never moves back.',
        body: z.object({ readThrough: wholeField('“readThrough”', 0, Number.MAX_SAFE_INTEGER) }),
        response: { 200: z.object({ saved: z.literal(true) }) },
      },
    },
    async (request) => {
      const { table, pass } = await callerOf(gateway, request, 'costly');
      const { seatId } = await table.fresh(() => table.requireActor(pass));
      await store.saveReadMark(pass.tableId, seatId, Math.min(request.body.readThrough, table.state.seq));
      return { saved: true as const };
    },
  );
}
