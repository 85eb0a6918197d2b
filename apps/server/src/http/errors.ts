import { LIMITS, figure, type Refusal, type RefusalCode } from '@offcuff/rules';
import type { FastifyError, FastifyInstance, FastifyReply } from 'fastify';
import * as z from 'zod';
import { refusalOf } from '../tables/refusals';

const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'id-reused': 409,
  'against-the-rules': 422,
  limit: 422,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
};

export const failureSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

export function sendRefusal(
  reply: FastifyReply,
  refusal: Refusal,
  status = STATUS[refusal.code],
): FastifyReply {
  if (status === 429 || status === 503) reply.header('retry-after', 1);
  return reply.code(status).type('application/json').send({ error: refusal });
}

/** Fastify's own objections to a request, such as broken JSON, in our shape. */
export function refuseMalformed(error: FastifyError, reply: FastifyReply): FastifyReply {
  const status = error.statusCode ?? 400;
  const tooLarge = `A request can be at most ${figure(LIMITS.commandBytes)} bytes.`;
  if (status === 413) return sendRefusal(reply, { code: 'limit', message: tooLarge }, status);
  return sendRefusal(
    reply,
    { code: 'invalid', message: `That request could not be read: ${error.message}` },
    status,
  );
}

export function answerFailures(app: FastifyInstance): void {
  app.setErrorHandler((error: FastifyError, request, reply) => {
    if (error.statusCode !== undefined && error.statusCode < 500 && !('refusal' in error)) {
      return refuseMalformed(error, reply);
    }
    return sendRefusal(
      reply,
      refusalOf(error, (err) => {
        request.log.error({ err });
      }),
    );
  });
  app.setNotFoundHandler((_request, reply) =>
    sendRefusal(reply, { code: 'not-found', message: 'There is nothing at this address.' }),
  );
}
