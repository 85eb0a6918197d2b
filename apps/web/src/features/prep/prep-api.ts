import { Api, type Credentials } from '@offcuff/client';
import type { Attempt } from '@offcuff/rules';
import type { Brought, OpenedTable } from '@offcuff/table';
import { api } from '../../browser/server';

/** These routes are kept apart from `Api`, which every visitor downloads. */
class PrepApi extends Api {
  copy({ tableId, token }: Credentials, name: string, hostKey: string): Promise<Attempt<OpenedTable>> {
    return this.request(`tables/${tableId}/copy`, { name, hostKey }, token);
  }

  bring({ tableId, token }: Credentials, adventureId: string, partIds: string[]): Promise<Attempt<Brought>> {
    return this.request(`tables/${tableId}/adventures/${adventureId}`, { partIds }, token);
  }

  release({ tableId, token }: Credentials, adventureId: string): Promise<Attempt<object>> {
    return this.request(`tables/${tableId}/adventures/${adventureId}`, 'DELETE', token);
  }
}

export const prepApi = new PrepApi(api.url);
