import type { QuickIntent } from '@offcuff/rules/quick-and-dirty/index';
import { edit, type Predictors } from '../../state/predictions';
import { given } from '../../state/predictors';

export const predictors: Predictors<QuickIntent> = {
  'quick-and-dirty.orders': (command) => [
    edit('character', command.characterId, (character) => ({
      ...character,
      ...given(command, 'defence', 'losses'),
    })),
  ],
};
