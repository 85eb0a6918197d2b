import { buffer } from 'node:stream/consumers';
import { refuse } from '@offcuff/rules';
import { characterFile, tableInfo } from '@offcuff/table';
import type { FastifyReply } from 'fastify';
import ical from 'ical-generator';
import * as z from 'zod';
import type { Store } from '../store/store';
import type { Gateway } from '../tables/gateway';
import { atTable, callerOf, type HttpApi } from './api';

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

export function characterRoute(api: HttpApi, gateway: Gateway, store: Store): void {
  api.get(
    '/api/tables/:id/characters/:characterId/file',
    {
      schema: {
        ...atTable,
        params: atTable.params.extend({ characterId: z.string() }),
        summary:
          'A character that you play, as a file for “character.import”. Its portrait is WebP, in base64.',
      },
    },
    async (request, reply) => {
      const { table, pass } = await callerOf(gateway, request);
      const { file, portraitId } = await table.fresh(() =>
        characterFile(table.state, table.game.system, table.requireActor(pass), request.params.characterId),
      );
      const image = portraitId === null ? undefined : await store.findAsset(table.state.id, portraitId);
      const portrait = image ? (await buffer(image.chunks)).toString('base64') : null;
      return asDownload(reply, file.name, 'offcuff.json', 'application/json').send(
        JSON.stringify({ ...file, portrait }, null, 2),
      );
    },
  );
}

const HOUR = 3_600_000;

export function calendarRoute(api: HttpApi, gateway: Gateway): void {
  api.get(
    '/api/tables/:id/next-game.ics',
    { schema: { ...atTable, summary: 'The next game, as a calendar file.' } },
    async (request, reply) => {
      const { table, pass } = await callerOf(gateway, request);
      const { at, hours, place, eventId, revision } =
        (await table.view(pass)).records.find((record) => record.type === 'next-game') ??
        refuse('The GM has not said when the next game is.', 'not-found');
      const { tableName, gmName, gameName = table.game.system.info.name } = tableInfo(table.state);
      const calendar = ical({ prodId: { company: 'Offcuff', product: 'Offcuff' } });
      calendar.createEvent({
        id: `${eventId}@offcuff`,
        sequence: revision,
        start: new Date(at),
        end: new Date(at + hours * HOUR),
        summary: tableName,
        description: `${gameName}, run by ${gmName}.`,
        location: place || null,
      });
      return asDownload(reply, tableName, 'ics', 'text/calendar; charset=utf-8').send(
        `${calendar.toString()}\r\n`,
      );
    },
  );
}
