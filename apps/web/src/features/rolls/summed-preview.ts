import { attempt, modifierTotal, signed, type Modifier } from '@offcuff/rules';
import type { RollPreview } from '../../systems/view';

/** The preview of two dice and whatever adds to them. */
export function summedPreview(modifiersOf: () => Modifier[], dice = 2): RollPreview {
  const { value: modifiers = [], refusal } = attempt(modifiersOf);
  const bonus = modifierTotal(modifiers);
  return {
    dice,
    modifiers,
    label: `${dice}d6${bonus === 0 ? '' : ` ${signed(bonus)}`}`,
    ...(refusal && { problem: refusal.message }),
  };
}
