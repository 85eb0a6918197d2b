import multipart from '@fastify/multipart';
import { idField, read, wholeField } from '@offcuff/rules';
import type { FastifyReply } from 'fastify';
import * as z from 'zod';
import { atTable, callerOf, numberIn, optionalIn, type HttpApi } from '../http/api';
import type { Gateway } from '../tables/gateway';
import { PICTURE, PORTRAIT } from './decode';
import { PICTURES } from './format';
import type { FoundImage, Images } from './images';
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

async function sendImage(reply: FastifyReply, image: FoundImage): Promise<FastifyReply> {
  // An archive can call a tile by a name that a header cannot hold.
  const etag = `"${image.tag.replace(/[^#-~]/g, '_')}"`;
  // Who may see an image changes, and how much of it, so a browser has to ask each time.
  const headers = { etag, 'cache-control': 'private, no-cache' };
  if (reply.request.headers['if-none-match']?.includes(etag)) return reply.headers(headers).code(304).send();
  const { mediaType, bytes, body } = await image.open();
  return reply.headers(headers).type(mediaType).header('content-length', bytes).send(body);
}

function indexIn(what: string): z.ZodType<number> {
  return numberIn(wholeField(what, 0, 1_000_000));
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
        summary:
          'An image, if a record that this seat can see refers to it. In a map’s tile, what the seat has not seen is black.',
      },
    },
    async (request, reply) =>
      sendImage(reply, await images.find(await callerOf(gateway, request), request.params.imageId)),
  );

  api.get(
    '/api/tables/:id/maps/:sceneId/pieces/:level/:column/:row',
    {
      schema: {
        ...atTable,
        params: atTable.params.extend({
          sceneId: z.string(),
          level: indexIn('The level'),
          column: indexIn('The column'),
          row: indexIn('The row'),
        }),
        querystring: z.object({ as: optionalIn(z.string()) }),
        summary:
          'A 256-pixel square of a map, in which what this seat has not seen is black. With “as”, a GM gets a player’s or a “spectator”’s.',
      },
    },
    async (request, reply) => {
      const { as } = request.query;
      const caller = await callerOf(gateway, request);
      return sendImage(reply, await images.findPiece(caller, request.params, as === 'spectator' ? null : as));
    },
  );
}
