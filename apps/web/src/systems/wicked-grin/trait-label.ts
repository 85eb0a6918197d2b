import { usableDice, type Trait } from '@offcuff/rules/wicked-grin/sheet';

export function traitLabel(trait: Trait): string {
  return `${trait.name} (${usableDice(trait)})`;
}

/** Only those that can be rolled. */
export function traitChoices(traits: readonly Trait[]): [id: string, label: string][] {
  return traits.filter((trait) => usableDice(trait) > 0).map((trait) => [trait.id, traitLabel(trait)]);
}
