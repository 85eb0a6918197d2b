import {
  admissionSchema,
  directJoinSchema,
  joinSchema,
  newTableSchema,
  openedTableSchema,
  previewSchema,
  serverInfoSchema,
} from '@offcuff/table';
import * as z from 'zod';
import { admitNewTable, type Host } from '../host/host';
import type { Gateway } from '../tables/gateway';
import type { HttpApi } from './api';

/** The routes that need no token. */
export function joinRoutes(api: HttpApi, gateway: Gateway, host: Host): void {
  api.get(
    '/api/server',
    {
      schema: {
        summary: 'What this server is, and whether opening a table needs its host key.',
        response: { 200: serverInfoSchema },
      },
    },
    (request) => host.access.serverInfo(request),
  );

  api.post(
    '/api/tables',
    {
      schema: {
        summary: 'Open a table.',
        body: newTableSchema.extend({ hostKey: z.string().optional() }),
        response: { 201: openedTableSchema },
      },
    },
    async (request, reply) => {
      const { hostKey, ...table } = request.body;
      await admitNewTable(host, request, hostKey);
      return reply.code(201).send(await gateway.open(table));
    },
  );

  api.post(
    '/api/invites/preview',
    {
      schema: {
        summary: 'Whose table an invite or seat link leads to, without using it.',
        body: joinSchema.pick({ invite: true, id: true }),
        response: { 200: previewSchema },
      },
    },
    ({ body, ip }) => gateway.preview(body, ip),
  );

  api.post(
    '/api/join',
    {
      schema: {
        summary:
          'Trade an invite or a seat link for a token. Sending it again with the same id gets the same seat.',
        body: directJoinSchema,
        response: { 201: admissionSchema },
      },
    },
    async ({ body, ip }, reply) => reply.code(201).send(await gateway.join(body, ip)),
  );
}
