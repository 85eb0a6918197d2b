import { info } from '@offcuff/rules/wicked-grin/info';
import type { GameListing } from '../view';

export const listing: GameListing = {
  info,
  accent: 'var(--magenta)',
  sample: [5, 2, 6, 4].map((face) => ({ face, strong: face >= 4 })),
  load: async () => (await import('./index')).view,
};
