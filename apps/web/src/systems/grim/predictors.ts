import { withoutId } from '@offcuff/rules';
import type { GrimIntent } from '@offcuff/rules/grim/index';
import { edit, type Predictors } from '../../state/predictions';
import { changedAt } from '../../state/predictors';

export const predictors: Predictors<GrimIntent> = {
  'grim.skill.set': ({ characterId, skillId, level }) => [
    edit('character', characterId, (character) =>
      changedAt(character, ['skills'], (skills) => [
        ...withoutId(skills as { id: string }[], skillId),
        ...(level > 0 ? [{ id: skillId, level }] : []),
      ]),
    ),
  ],
};
