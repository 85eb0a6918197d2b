import type { TableClient } from '@offcuff/client';

/** Resolves once something is true of a client. */
export function until(client: TableClient, holds: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!holds()) return;
      stop();
      resolve();
    };
    const stop = client.on('change', look);
    look();
  });
}
