import { info } from '@offcuff/rules/quick-and-dirty/info';
import type { GameListing } from '../view';

export const listing: GameListing = {
  info,
  accent: 'var(--amber)',
  sample: [5, 3].map((face) => ({ face, strong: true })),
  load: async () => (await import('./index')).view,
};
