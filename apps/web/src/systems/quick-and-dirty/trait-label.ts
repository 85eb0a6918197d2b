import { bonusOf, type Trait } from '@offcuff/rules/quick-and-dirty/sheet';

export function traitLabel(trait: Trait): string {
  return `${trait.name} +${bonusOf(trait) || trait.plus}`;
}

export function traitChoices(traits: Trait[]): [id: string, label: string][] {
  return traits.map((trait) => [trait.id, traitLabel(trait)]);
}
