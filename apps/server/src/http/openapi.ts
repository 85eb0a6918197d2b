import swagger from '@fastify/swagger';
import type { Rulebook } from '@offcuff/table';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { version } from '../package-root';
import type { HttpApi } from './api';
import { failureSchema } from './errors';

/** Each game's commands, from the schemas that validate them. */
function commandSchemas(games: Iterable<Rulebook>): Record<string, object> {
  const schemas = [...games].map(({ system, commands }): [string, object] => {
    const oneOf = [...commands.values()].map(({ type, summary, who, input }) => ({
      title: type,
      description: who === 'gm' ? `${summary} GM only.` : summary,
      ...z.toJSONSchema(input.safeExtend({ id: z.string(), type: z.literal(type) }), { io: 'input' }),
    }));
    return [
      `${system.info.id}.command`,
      { description: `The commands of a ${system.info.name} table.`, oneOf },
    ];
  });
  return Object.fromEntries(schemas);
}

function definitionSchemas(games: readonly Rulebook[]): Record<string, object> {
  const schemas = games.flatMap(({ system: { info, definition } }): [string, object][] =>
    definition ? [[`${info.id}.definition`, z.toJSONSchema(definition, { io: 'input' })]] : [],
  );
  return Object.fromEntries(schemas);
}

export async function describeApi(api: HttpApi, games: readonly Rulebook[]): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Offcuff', version },
      components: {
        securitySchemes: {
          seatToken: { type: 'http', scheme: 'bearer' },
          hostKey: { type: 'http', scheme: 'bearer' },
        },
        schemas: { ...commandSchemas(games), ...definitionSchemas(games) },
      },
    },
    transform(route) {
      const { schema } = route;
      const response = { ...(schema.response as object | undefined), default: failureSchema };
      return jsonSchemaTransform({ ...route, schema: { ...schema, response } });
    },
  });
  api.get('/api/openapi.json', { schema: { summary: 'This document.' } }, () => ({
    ...api.swagger(),
    // Relative, so that it holds under any path. The plugin cannot read such an address, so it is added here.
    servers: [{ url: '..' }],
  }));
}
