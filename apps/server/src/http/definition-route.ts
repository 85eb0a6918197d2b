import { refuse } from '@offcuff/rules';
import type { Rulebook } from '@offcuff/table';
import * as z from 'zod';
import type { HttpApi } from './api';

export function definitionRoute(api: HttpApi, games: Iterable<Rulebook>): void {
  const systems = new Map([...games].map(({ system }) => [system.info.id, system]));
  api.post(
    '/api/definitions/check',
    {
      schema: {
        summary: 'Check a game’s definition, and store nothing.',
        body: z.object({ system: z.string('Say which game it is for.').max(100), game: z.unknown() }),
        response: { 200: z.object({ game: z.unknown() }) },
      },
    },
    ({ body }) => ({
      game:
        systems.get(body.system)?.readDefinition?.(body.game) ??
        refuse('This server has no such game that takes a definition.', 'invalid'),
    }),
  );
}
