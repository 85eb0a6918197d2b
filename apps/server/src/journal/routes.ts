import { phraseField } from '@offcuff/rules';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { atTable, callerOf, optionalIn, type HttpApi } from '../http/api';
import type { Gateway } from '../tables/gateway';
import type { Pages, Reader } from './pages';

const asQuery = z.object({
  as: optionalIn(z.string()).describe('For a GM: a seat’s id or “spectator”, to get what they would.'),
});
const atPage = { ...atTable, params: atTable.params.extend({ pageId: z.string() }), querystring: asQuery };
const listed = z.object({
  pages: z.array(
    z.object({ id: z.string(), title: z.string(), folder: z.string(), excerpt: z.string().exactOptional() }),
  ),
});

export function pageRoutes(api: HttpApi, gateway: Gateway, pages: Pages): void {
  async function readerOf(
    request: FastifyRequest<{ Params: { id: string }; Querystring: z.infer<typeof asQuery> }>,
    cost?: 'costly',
  ): Promise<Reader> {
    const { as } = request.query;
    return { ...(await callerOf(gateway, request, cost)), as: as === 'spectator' ? null : as };
  }

  api.get(
    '/api/tables/:id/pages',
    {
      schema: {
        ...atTable,
        summary: 'The pages that this seat may read. With “q”, those that hold its words.',
        querystring: asQuery.extend({ q: optionalIn(phraseField('A search')) }),
        response: { 200: listed },
      },
    },
    async (request) => {
      const { q } = request.query;
      return { pages: await pages.list(await readerOf(request, q ? 'costly' : undefined), q) };
    },
  );

  api.get(
    '/api/tables/:id/pages/:pageId',
    {
      schema: {
        ...atPage,
        summary: 'A page’s Markdown as this seat may read it, or with “edition” an earlier version’s.',
        querystring: asQuery.extend({ edition: optionalIn(z.string()) }),
        response: {
          200: z.object({ id: z.string(), title: z.string(), text: z.string(), edition: z.string() }),
        },
      },
    },
    async (request) => pages.read(await readerOf(request), request.params.pageId, request.query.edition),
  );

  api.get(
    '/api/tables/:id/pages/:pageId/versions',
    {
      schema: {
        ...atPage,
        summary: 'The versions of a page that this seat may read, newest first.',
        response: {
          200: z.object({
            versions: z.array(z.object({ edition: z.string(), at: z.number(), author: z.string() })),
          }),
        },
      },
    },
    async (request) => pages.history(await readerOf(request), request.params.pageId),
  );

  api.get(
    '/api/tables/:id/pages/:pageId/backlinks',
    {
      schema: {
        ...atPage,
        summary: 'The pages that link to a page, as far as this seat may read them.',
        response: { 200: listed },
      },
    },
    async (request) => ({ pages: await pages.backlinks(await readerOf(request), request.params.pageId) }),
  );
}
