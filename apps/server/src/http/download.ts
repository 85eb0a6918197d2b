import type { FastifyReply } from 'fastify';

const LONGEST_NAME = 80;

/** Marks an answer as a file to save. Its name is users' text, which must stay a name in a header and on a disk. */
export function asDownload(
  reply: FastifyReply,
  name: string,
  extension: string,
  mediaType: string,
): FastifyReply {
  const words = name
    .replaceAll("'", '’')
    .replace(/[^\p{L}\p{M}\p{N} ’_-]+/gu, ' ')
    .replace(/ +/g, ' ');
  const file = `${Array.from(words).slice(0, LONGEST_NAME).join('').trim() || 'Offcuff'}.${extension}`;
  const ascii = file.replace(/[^ -~]/gu, '_');
  return reply
    .type(mediaType)
    .header(
      'content-disposition',
      `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(file)}`,
    );
}
