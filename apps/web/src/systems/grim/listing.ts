import { info } from '@offcuff/rules/grim/info';
import type { GameListing } from '../view';

export const listing: GameListing = {
  info,
  accent: 'var(--steel)',
  sample: [6, 1, 4].map((face) => ({ face, strong: face > 1 })),
  load: async () => (await import('./index')).view,
};
