import type { Page, WebSocketRoute } from '@playwright/test';

/** A page's socket, which a test can hold up or cut. Call it before the page opens the table. */
export async function wire(page: Page) {
  let held: (() => void)[] | undefined;
  let socket: WebSocketRoute | undefined;
  await page.routeWebSocket(/socket\.io/, (route) => {
    socket = route;
    const server = route.connectToServer();
    route.onMessage((message) => {
      if (held) held.push(() => server.send(message));
      else server.send(message);
    });
  });
  return {
    /** What the page sends waits, until `flow`. */
    hold: () => void (held = []),
    flow() {
      for (const send of held?.splice(0) ?? []) send();
      held = undefined;
    },
    cut: () => socket?.close(),
  };
}

/** Stands between a page and its server, and rewrites what either sends. */
export async function tamper(page: Page, way: 'sent' | 'received', rewrite: (frame: string) => string) {
  await page.routeWebSocket(/socket\.io/, (browser) => {
    const server = browser.connectToServer();
    const [from, to] = way === 'sent' ? [browser, server] : [server, browser];
    from.onMessage((frame) => to.send(typeof frame === 'string' ? rewrite(frame) : frame));
  });
}

/** The server gets the page's next request to this route, but its reply never arrives. */
export function loseReply(page: Page, route: string) {
  return page.route(
    `**/api/${route}`,
    async (request) => {
      await request.fetch();
      await request.abort();
    },
    { times: 1 },
  );
}
