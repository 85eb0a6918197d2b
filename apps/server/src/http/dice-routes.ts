import {
  listed,
  refuse,
  LIMITS,
  countFaces,
  mergeCounts,
  type FaceCount,
  type LuckPage,
} from '@offcuff/rules';
import type { Rulebook, SeenRecord } from '@offcuff/table';
import * as z from 'zod';
import type { Gateway, Caller } from '../tables/gateway';
import { atTable, callerOf, cursorField, readCursor, type HttpApi } from './api';

export function oddsRoute(api: HttpApi, games: Iterable<Rulebook>): void {
  const queries = [...games].flatMap(({ system }) => system.odds);
  const unknown = `Send an object with a “kind”. The kinds are ${listed(queries.map(({ kind }) => kind))}.`;
  // Strict, because a misspelt field would otherwise get the answer to a different question.
  const [first, ...others] = queries.map(({ kind, summary, input }) =>
    z.strictObject({ kind: z.literal(kind), ...input.shape }).meta({ title: kind, description: summary }),
  );
  if (!first) return;

  api.post(
    '/api/odds',
    {
      schema: {
        summary: 'The exact odds of a roll.',
        body: z.discriminatedUnion('kind', [first, ...others], unknown),
        response: { 200: z.object({ outcomes: z.record(z.string(), z.number()) }) },
      },
    },
    ({ body }) => {
      const query = queries.find(({ kind }) => kind === body.kind) ?? refuse(unknown, 'invalid');
      return { outcomes: query.answer(body) };
    },
  );
}

/** A request costs the same however old the table is, and others get the database between its pages. */
const PAGES = 5;

/** A roll that belongs to no player counts as the GM's. */
function playersIn(records: SeenRecord[]): (characterId: string | null) => string {
  const gm = records.find((record) => record.type === 'seat' && record.role === 'gm')?.id ?? '';
  const owners = new Map(records.map((record) => [record.id, 'ownerId' in record ? record.ownerId : null]));
  return (characterId) => owners.get(characterId ?? '') ?? gm;
}

async function countStretch({ table, pass }: Caller, start: string | undefined): Promise<LuckPage> {
  const playerOf = playersIn((await table.view(pass)).records);
  const log = await table.logFor(pass);
  let counts: FaceCount[] = [];
  let before: string | null | undefined = start;
  for (let read = 0; read < PAGES && before !== null; read++) {
    const page = await log.page(LIMITS.logPage, readCursor(before));
    counts = mergeCounts([...counts, ...countFaces(page.entries, table.game.throwsOf, playerOf)]);
    before = page.before;
  }
  return { counts, before: before ?? null };
}

export function luckRoutes(api: HttpApi, gateway: Gateway): void {
  api.get(
    '/api/tables/:id/luck',
    {
      schema: {
        ...atTable,
        summary:
          'How often each face came up, per seat and die, in a stretch of the log as this seat sees it.',
        querystring: z.object({ before: cursorField }),
        response: {
          200: z.object({
            counts: z.array(
              z.object({ seatId: z.string(), sides: z.int(), faces: z.record(z.string(), z.int()) }),
            ),
            before: z.string().nullable(),
          }),
        },
      },
    },
    async (request) => countStretch(await callerOf(gateway, request), request.query.before),
  );
}
