import multipart from '@fastify/multipart';
import * as z from 'zod';
import { atTable, callerOf, type HttpApi } from '../../http/api';
import { asDownload } from '../../http/downloads';
import { withUpload } from '../../images/upload';
import type { Gateway } from '../../tables/gateway';
import { NOTES, type Notes } from './notes';

const importedSchema = z.object({
  pages: z.int(),
  pictures: z.int(),
  added: z.int(),
  updated: z.array(z.string()),
  skipped: z.array(z.object({ file: z.string(), reason: z.string() })),
});

export async function noteRoutes(api: HttpApi, gateway: Gateway, notes: Notes): Promise<void> {
  // In a scope of its own, so that no other route accepts a form.
  await api.register(async (scope: HttpApi) => {
    await scope.register(multipart);
    scope.post(
      '/api/tables/:id/notes',
      {
        schema: {
          ...atTable,
          summary:
            'Import a Markdown file, or a zip of a folder of them with their pictures, as pages. GM only.',
          consumes: ['multipart/form-data'],
          body: z.object({ file: z.file() }),
          response: { 201: importedSchema },
        },
        // The body is a stream, which is checked as it is read.
        validatorCompiler: () => (): boolean => true,
      },
      async (request, reply) => {
        const caller = await callerOf(gateway, request);
        await notes.admit(caller);
        return reply
          .code(201)
          .send(await withUpload(request, NOTES, (upload) => notes.import(caller, upload)));
      },
    );
  });

  api.get(
    '/api/tables/:id/notes.zip',
    {
      schema: {
        ...atTable,
        summary: 'The pages that this seat may read, as a zip of Markdown files and their pictures.',
      },
    },
    async (request, reply) => {
      const { name, zip } = await notes.export(await callerOf(gateway, request, 'costly'));
      return asDownload(reply, name, 'zip', 'application/zip').send(zip);
    },
  );
}
