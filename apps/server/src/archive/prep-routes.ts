import { LIMITS } from '@offcuff/rules';
import { broughtSchema, newTableSchema, openedTableSchema } from '@offcuff/table';
import * as z from 'zod';
import { admitNewTable, type Host } from '../host/host';
import { atTable, callerOf, type HttpApi } from '../http/api';
import { asDownload } from '../http/downloads';
import type { Gateway } from '../tables/gateway';
import type { Archives } from './archives';
import { requireGm } from './prep';

const ADVENTURE = '/api/tables/:id/adventures/:adventureId';
const atAdventure = { ...atTable, params: atTable.params.extend({ adventureId: z.string() }) };

export function prepRoutes(api: HttpApi, gateway: Gateway, archives: Archives, host: Host): void {
  api.post(
    '/api/tables/:id/copy',
    {
      schema: {
        ...atTable,
        summary: 'Open a new table with this one’s prep, and nothing of its group. GM only.',
        body: newTableSchema.pick({ name: true }).extend({ hostKey: z.string().optional() }),
        response: { 201: openedTableSchema },
      },
    },
    async (request, reply) => {
      const caller = await callerOf(gateway, request);
      await caller.table.fresh(() => requireGm(caller));
      await admitNewTable(host, request, request.body.hostKey);
      return reply.code(201).send(await archives.copy(caller, request.body.name));
    },
  );

  api.get(
    '/api/tables/:id/adventure',
    { schema: { ...atTable, summary: 'The table’s prep, as a zip that imports as a new table. GM only.' } },
    async (request, reply) => {
      const { tableName, zip } = await archives.exportPrep(await callerOf(gateway, request, 'costly'));
      return asDownload(reply, tableName, 'adventure.zip', 'application/zip').send(zip);
    },
  );

  api.post(
    ADVENTURE,
    {
      schema: {
        ...atAdventure,
        summary: 'Bring in parts of a file that was uploaded as an “adventure”. GM only.',
        body: z.object({
          partIds: z.array(z.string()).min(1, 'Choose what to bring in.').max(LIMITS.records),
        }),
        response: { 200: broughtSchema },
      },
    },
    async (request) => {
      const caller = await callerOf(gateway, request, 'costly');
      return archives.adventures.bring(caller, request.params.adventureId, request.body.partIds);
    },
  );

  api.delete(
    ADVENTURE,
    {
      schema: {
        ...atAdventure,
        summary: 'Free an uploaded adventure file. What was brought in stays. GM only.',
        response: { 200: z.object({}) },
      },
    },
    async (request) => {
      await archives.adventures.release(await callerOf(gateway, request), request.params.adventureId);
      return {};
    },
  );
}
