import { refuse } from '@offcuff/rules';
import { plaqueOf } from '@offcuff/table';
import ical from 'ical-generator';
import type { Gateway } from '../tables/gateway';
import { atTable, callerOf, type Api } from './api';
import { asDownload } from './download';

const HOUR = 3_600_000;

export function calendarRoute(api: Api, gateway: Gateway): void {
  api.get(
    '/api/tables/:id/next-game.ics',
    { schema: { ...atTable, summary: 'The next game, as a calendar file.' } },
    async (request, reply) => {
      const { table, pass } = await callerOf(gateway, request);
      const { at, hours, place, eventId, revision } =
        (await table.view(pass)).records.find((record) => record.type === 'next-game') ??
        refuse('The GM has not said when the next game is.', 'not-found');
      const { tableName, gmName } = plaqueOf(table.state);
      const calendar = ical({ prodId: { company: 'Offcuff', product: 'Offcuff' } });
      calendar.createEvent({
        id: `${eventId}@offcuff`,
        sequence: revision,
        start: new Date(at),
        end: new Date(at + hours * HOUR),
        summary: tableName,
        description: `${table.game.system.info.name}, run by ${gmName}.`,
        location: place || null,
      });
      return asDownload(reply, tableName, 'ics', 'text/calendar; charset=utf-8').send(
        `${calendar.toString()}\r\n`,
      );
    },
  );
}
