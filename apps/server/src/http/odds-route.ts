import { listed, refuse } from '@offcuff/rules';
import type { Rulebook } from '@offcuff/table';
import * as z from 'zod';
import type { Api } from './api';

export function oddsRoute(api: Api, games: Iterable<Rulebook>): void {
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
