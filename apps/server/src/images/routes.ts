import { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import { LIMITS } from '@offcuff/rules';
import * as z from 'zod';
import { atTable, visitOf, type Api } from '../http/api';
import type { FrontDesk } from '../tables/front-desk';
import type { Gallery } from './gallery';
import { withUpload } from './upload';

const PORTRAIT = { what: 'A portrait', megabytes: LIMITS.portrait.megabytes };

export async function imageRoutes(api: Api, desk: FrontDesk, gallery: Gallery): Promise<void> {
  // In a scope of their own, so that no other route accepts a form.
  await api.register(async (uploads: Api) => {
    await uploads.register(multipart);
    uploads.post(
      '/api/tables/:id/portraits',
      {
        schema: {
          ...atTable,
          summary: 'Upload a PNG, JPEG, WebP or GIF. To show it, set a character’s “portrait” to its id.',
          consumes: ['multipart/form-data'],
          body: z.object({ file: z.file() }),
          response: { 201: z.object({ imageId: z.string() }) },
        },
        // The body is a stream, which is checked as it is read.
        validatorCompiler: () => (): boolean => true,
      },
      async (request, reply) => {
        const visit = await visitOf(desk, request);
        await gallery.admitUpload(visit);
        const imageId = await withUpload(request, PORTRAIT, (path) => gallery.addPortrait(visit, path));
        return reply.code(201).send({ imageId });
      },
    );
  });

  api.get(
    '/api/tables/:id/images/:imageId',
    {
      schema: {
        ...atTable,
        params: atTable.params.extend({ imageId: z.string() }),
        summary: 'An image, if a record that this seat can see refers to it.',
      },
    },
    async (request, reply) => {
      const { imageId } = request.params;
      const { mediaType, bytes, chunks } = await gallery.find(await visitOf(desk, request), imageId);
      // The bytes never change, but who may see them does, so a browser has to ask each time.
      const etag = `"${imageId}"`;
      reply.headers({ etag, 'cache-control': 'private, no-cache' });
      if (request.headers['if-none-match']?.includes(etag)) return reply.code(304).send();
      const stream = Readable.from(chunks, { objectMode: false });
      return reply.type(mediaType).header('content-length', bytes).send(stream);
    },
  );
}
