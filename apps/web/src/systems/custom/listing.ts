import { info } from '@offcuff/rules/custom/info';
import type { GameListing } from '../view';

export const listing: GameListing = {
  info,
  accent: 'var(--verdigris)',
  sample: [6, 2, 5].map((face) => ({ face, strong: face > 2 })),
  load: async () => (await import('./index')).view,
  start: () => import('./start/Start.svelte'),
};
