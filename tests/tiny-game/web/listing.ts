import type { GameListing } from '../../../apps/web/src/systems/view';
import { info } from '../info';

export const listing: GameListing = {
  info,
  accent: 'var(--amber)',
  sample: [{ face: 5, strong: true }],
  load: async () => (await import('./view')).view,
};
