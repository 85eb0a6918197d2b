import { signed } from '@offcuff/rules';
import { bonusOf, type Trait } from '@offcuff/rules/quick-and-dirty/sheet';
import { OUT_OF_CLASS } from '@offcuff/rules/quick-and-dirty/terms';

export const PENALTY_LABEL = `${OUT_OF_CLASS.source}: ${signed(OUT_OF_CLASS.value)}`;

export function traitLabel(trait: Trait): string {
  if (bonusOf(trait) === 0) return `${trait.name} (damaged)`;
  return `${trait.name} +${bonusOf(trait)}${trait.damage > 0 ? ` of ${trait.plus}` : ''}`;
}

export function traitChoices(traits: Trait[]): [id: string, label: string][] {
  return traits.map((trait) => [trait.id, traitLabel(trait)]);
}
