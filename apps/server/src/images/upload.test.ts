import { request as send } from 'node:http';
import multipart from '@fastify/multipart';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { withUpload } from './upload';

test.each(['before', 'while'])('an upload abandoned %s it is read ends in a refusal', async (when) => {
  const app = Fastify();
  onTestFinished(() => app.close());
  await app.register(multipart);
  let settle!: (outcome: unknown) => void;
  const outcome = new Promise((resolve) => (settle = resolve));
  app.post('/', async (request) => {
    if (when === 'before') {
      sending.destroy();
      await new Promise((resolve) => request.raw.once('close', resolve));
    } else {
      request.raw.once('resume', () => sending.destroy());
    }
    await withUpload(request, { what: 'A map', megabytes: 1 }, async () => 'used').then(settle, settle);
    return {};
  });

  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  const sending = send(url, {
    method: 'POST',
    headers: { 'content-type': 'multipart/form-data; boundary=edge' },
  });
  sending.on('error', () => undefined);
  sending.write('--edge\r\ncontent-disposition: form-data; name="file"; filename="a.gif"\r\n\r\nGIF89a');
  expect(await outcome).toMatchObject({ refusal: { message: expect.stringContaining('cut short') } });
});
