import { buffer } from 'node:stream/consumers';
import { characterFile } from '@offcuff/table';
import * as z from 'zod';
import type { Store } from '../store/store';
import type { Gateway } from '../tables/gateway';
import { atTable, callerOf, type Api } from './api';
import { asDownload } from './download';

export function characterRoute(api: Api, gateway: Gateway, store: Store): void {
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
      const image = portraitId === null ? undefined : await store.findImage(table.state.id, portraitId);
      const portrait = image ? (await buffer(image.chunks)).toString('base64') : null;
      return asDownload(reply, file.name, 'offcuff.json', 'application/json').send(
        JSON.stringify({ ...file, portrait }, null, 2),
      );
    },
  );
}
