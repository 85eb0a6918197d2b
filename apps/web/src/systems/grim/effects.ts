import { counted, signed } from '@offcuff/rules';
import type { Gear, Skill } from '@offcuff/rules/grim/lists';

export const BONUS_RANGE = { min: -20, max: 20 };

function inWords(effects: [amount: number, one: string, many?: string][]): string[] {
  return effects.flatMap(([amount, one, many = one]) =>
    amount === 0 ? [] : `${signed(amount)} ${Math.abs(amount) === 1 ? one : many}`,
  );
}

export function gearEffects({ bonus, damage, armor, capacity, kit }: Gear): string {
  return inWords([
    [bonus, kit ? 'for a Supply Point' : 'to rolls'],
    [damage, 'damage'],
    [armor, 'Armor'],
    [capacity, 'slot', 'slots'],
  ]).join(', ');
}

export function gearLabel(gear: Gear): string {
  return `${gear.name} (${[gearEffects(gear), gear.slots > 1 && counted(gear.slots, 'slot')].filter(Boolean).join(', ') || (gear.small ? 'small' : counted(gear.slots, 'slot'))})`;
}

export function skillGives({ resolve, slots, initiative, supplies, group }: Skill): string {
  return inWords([
    [resolve, 'Resolve'],
    [slots, 'slot', 'slots'],
    [initiative, 'Initiative'],
    [supplies, 'supply', 'supplies'],
    [Number(group === 'Trades'), 'gold'],
  ]).join(', ');
}
