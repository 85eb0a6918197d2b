import multipart from '@fastify/multipart';
import { openedTableSchema } from '@offcuff/table';
import * as z from 'zod';
import { admitNewTable, type Host } from '../host/host';
import { atTable, callerOf, type HttpApi } from '../http/api';
import { asDownload } from '../http/downloads';
import { withUpload, type UploadLimit } from '../images/upload';
import type { Gateway } from '../tables/gateway';
import { ARCHIVE, type Archives } from './archives';
import { prepRoutes } from './prep-routes';

async function importRoute(api: HttpApi, host: Host, archives: Archives): Promise<void> {
  await api.register(multipart);
  api.post(
    '/api/tables/import',
    {
      schema: {
        summary: 'Make a new table from an export. If the server needs “hostKey”, send it before “file”.',
        consumes: ['multipart/form-data'],
        body: z.object({ hostKey: z.string().optional(), file: z.file() }),
        response: { 201: openedTableSchema },
      },
      // The body is a stream, which is checked as it is read.
      validatorCompiler: () => (): boolean => true,
    },
    async (request, reply) => {
      const limit: UploadLimit = {
        ...ARCHIVE,
        admit: (field) => admitNewTable(host, request, field('hostKey')),
      };
      return reply.code(201).send(await withUpload(request, limit, ({ path }) => archives.import(path)));
    },
  );
}

export async function archiveRoutes(
  api: HttpApi,
  gateway: Gateway,
  archives: Archives,
  host: Host,
): Promise<void> {
  // In a scope of its own, so that no other route accepts a form.
  await api.register((scope: HttpApi) => importRoute(scope, host, archives));
  prepRoutes(api, gateway, archives, host);

  api.get(
    '/api/tables/:id/export',
    { schema: { ...atTable, summary: 'The table’s records, log and images, as a zip. GM only.' } },
    async (request, reply) => {
      const { tableName, zip } = await archives.export(await callerOf(gateway, request, 'costly'));
      return asDownload(reply, tableName, 'offcuff.zip', 'application/zip').send(zip);
    },
  );

  api.delete(
    '/api/tables/:id',
    {
      schema: {
        ...atTable,
        summary: 'Delete the table for good. Only for the GM who opened it.',
        response: { 200: z.object({ deleted: z.literal(true) }) },
      },
    },
    async (request) => {
      await archives.delete(await callerOf(gateway, request));
      return { deleted: true as const };
    },
  );
}
