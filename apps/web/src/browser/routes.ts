export type SpectatorRoute = { page: 'watch' | 'overlay'; code: string; query: URLSearchParams };
export type TableRoute = { page: 'table'; tableId: string; seatId: string } | SpectatorRoute;
export type Route = { page: 'home' } | { page: 'join'; code: string } | TableRoute;

/** Routes live in the fragment, which keeps invite codes out of server logs and works under any path. */
export function readRoute(hash: string): Route {
  // Chat apps often leave a bracket or a full stop on the end of a link.
  const [path = '', query] = hash.replace(/\W+$/, '').split('?');
  const [, page, first, second = ''] = path.split('/');
  if (!first) return { page: 'home' };
  switch (page) {
    case 'join':
    case 'seat':
      return { page: 'join', code: first };
    case 'watch':
    case 'overlay':
      return { page, code: first, query: new URLSearchParams(query) };
    case 'table':
      return { page: 'table', tableId: first, seatId: second };
    default:
      return { page: 'home' };
  }
}

export function tableHref({ tableId, seatId }: { tableId: string; seatId: string }): string {
  return `#/table/${tableId}/${seatId}`;
}

export function linkTo(base: string, page: 'join' | 'watch' | 'overlay' | 'seat', code: string): string {
  return `${base}#/${page}/${code}`;
}
