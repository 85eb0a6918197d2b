import { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import { idField, read } from '@offcuff/rules';
import * as z from 'zod';
import { atTable, callerOf, type HttpApi } from '../http/api';
import type { Gateway } from '../tables/gateway';
import { PICTURE, PORTRAIT } from './decode';
import { PICTURES } from './format';
import type { Images } from './images';
import { MAP } from './map-file';
import { withUpload } from './upload';

const PICTURE_ROUTES = [
  {
    route: 'portraits',
    kind: PORTRAIT,
    summary: `Upload ${PICTURES}. To show it, set a character’s “portrait” to its id.`,
  },
  {
    route: 'pictures',
    kind: PICTURE,
    summary: `Upload ${PICTURES}. To show it, set a scene’s or card’s “picture” to its id.`,
  },
];

const form = { ...atTable, consumes: ['multipart/form-data'], body: z.object({ file: z.file() }) };
const mapQuery = z.object({ sceneId: idField().optional() });
const addedMap = z.object({
  sceneId: z.string(),
  width: z.int(),
  height: z.int(),
  grid: z.object({ columns: z.int(), rows: z.int() }),
});

async function uploadRoutes(api: HttpApi, gateway: Gateway, images: Images): Promise<void> {
  await api.register(multipart);
  // A body is a stream, which is checked as it is read.
  const validatorCompiler = (): (() => boolean) => () => true;

  for (const { route, kind, summary } of PICTURE_ROUTES)
    api.post(
      `/api/tables/:id/${route}`,
      {
        schema: { ...form, summary, response: { 201: z.object({ imageId: z.string() }) } },
        validatorCompiler,
      },
      async (request, reply) => {
        const caller = await callerOf(gateway, request);
        await images.admitUpload(caller);
        const imageId = await withUpload(request, kind, (upload) => images.addPicture(caller, upload, kind));
        return reply.code(201).send({ imageId });
      },
    );

  api.post(
    '/api/tables/:id/maps',
    {
      schema: {
        ...form,
        summary:
          'Upload a picture or a Universal VTT file as the map of a new scene, or of “sceneId”. GM only.',
        querystring: mapQuery,
        response: { 201: addedMap },
      },
      validatorCompiler,
    },
    async (request, reply) => {
      const caller = await callerOf(gateway, request);
      const { sceneId } = read(mapQuery, request.query);
      await images.admitMap(caller, sceneId);
      const added = await withUpload(request, MAP, (upload) => images.addMap(caller, upload, sceneId));
      return reply.code(201).send(added);
    },
  );
}

export async function imageRoutes(api: HttpApi, gateway: Gateway, images: Images): Promise<void> {
  // In a scope of their own, so that no other route accepts a form.
  await api.register((scope: HttpApi) => uploadRoutes(scope, gateway, images));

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
      const { mediaType, bytes, chunks } = await images.find(await callerOf(gateway, request), imageId);
      // The bytes never change, but who may see them does, so a browser has to ask each time.
      const etag = `"${imageId}"`;
      reply.headers({ etag, 'cache-control': 'private, no-cache' });
      if (request.headers['if-none-match']?.includes(etag)) return reply.code(304).send();
      const stream = Readable.from(chunks, { objectMode: false });
      return reply.type(mediaType).header('content-length', bytes).send(stream);
    },
  );
}
