import type { Refusal } from '@offcuff/rules';
import type { TableRoute } from '../browser/routes';

/** The server knows only that a token is dead. What to do about it depends on whose it was. */
export function dismissalAdvice({ code, message }: Refusal, route: TableRoute, wasGm: boolean): string {
  if (code !== 'unauthorized') return message;
  if (route.page === 'watch') return 'The GM has replaced the spectator link. Ask them for the new one.';
  if (wasGm)
    return 'This device was signed out of your seat. Open your private link, or run “offcuff recover” on the server to get a new one.';
  return 'This device has no seat here: it was signed out, or the GM removed the seat. Ask the GM for a link.';
}
