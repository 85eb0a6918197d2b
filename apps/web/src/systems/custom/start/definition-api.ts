import { Api } from '@offcuff/client';
import type { Attempt } from '@offcuff/rules';
import type { Definition } from '@offcuff/rules/custom/definition';
import { info } from '@offcuff/rules/custom/info';
import { api } from '../../../browser/server';

/** This route is kept apart from `Api`, which every visitor downloads. */
class DefinitionApi extends Api {
  check(game: unknown): Promise<Attempt<{ game: Definition }>> {
    return this.request('definitions/check', { system: info.id, game });
  }
}

export const definitionApi = new DefinitionApi(api.url);
