import { isSameName } from '@offcuff/rules';
import { PROPHET } from '@offcuff/rules/grim/motions';
import type { TraitText } from '@offcuff/rules/grim/sheet';

/** A Prophet's visions and stock effects come and go with the name. Effects that someone wrote stay. */
export function renamedTrait(trait: TraitText, name: string): TraitText {
  const prophet = isSameName(name, PROPHET.name);
  if (prophet === isSameName(trait.name, PROPHET.name)) return { ...trait, name };
  const written = trait.effects === PROPHET.effects ? '' : trait.effects;
  return { ...trait, name, prophet, effects: written || (prophet ? PROPHET.effects : '') };
}
