import type { GrinIntent } from '@offcuff/rules/wicked-grin/index';
import { edit, type Predictors } from '../../state/predictions';
import { changedAt } from '../../state/predictors';

export const predictors: Predictors<GrinIntent> = {
  'wicked-grin.specialty.set': ({ characterId, traitId, specialty }) => [
    edit('character', characterId, (character) =>
      changedAt(character, ['traits', traitId, 'specialty'], () => specialty || undefined),
    ),
  ],
};
