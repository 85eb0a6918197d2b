import * as z from 'zod';
import { idField, nameField, phraseField, wholeField } from '../../fields';

export const SKILL_GROUPS = ['Attributes', 'Survival', 'Trades'] as const;
export const WILL = 'will';
export const TREATING_SKILLS: readonly string[] = ['passion', 'medicine'];
export const USE_SUPPLIES = 'supplies';

const amount = (what: string): z.ZodDefault<z.ZodInt> => wholeField(what, -20, 20).default(0);
/** True for a house rule: something that Offcuff or this table added, and that is not in the game's text. */
const house = z.boolean().default(true);

export const skillSchema = z.object({
  id: idField(),
  name: nameField('A skill’s name'),
  group: z.enum(SKILL_GROUPS),
  covers: phraseField('What it covers').default(''),
  /** What each point adds to the statline. */
  resolve: amount('Resolve'),
  slots: amount('Item slots'),
  initiative: amount('Initiative'),
  supplies: amount('Supply Points'),
  house,
  /** Out of use. Sheets keep their levels, in case it comes back. */
  retired: z.boolean().default(false),
});

export const stanceSchema = z.object({
  id: idField(),
  name: nameField('A stance’s name'),
  does: phraseField('What it does').default(''),
  /** For this turn's action. */
  bonus: amount('A bonus'),
  /** Until the character's next turn. */
  armor: amount('Armor'),
  house,
});

export const gearSchema = z.object({
  id: idField(),
  name: nameField('An item’s name'),
  slots: wholeField('Slots', 0, 20).default(1),
  bonus: amount('A roll bonus'),
  damage: amount('A damage bonus'),
  armor: amount('Armor'),
  /** The slots that a pack or companion adds. */
  capacity: wholeField('Extra slots', 0, 20).default(0),
  /** Each use costs a Supply Point. */
  kit: z.boolean().default(false),
  /** It can be bundled. */
  small: z.boolean().default(false),
});

export type Skill = z.infer<typeof skillSchema>;
export type Stance = z.infer<typeof stanceSchema>;
export type Gear = z.infer<typeof gearSchema>;

export function skillWith(parts: Pick<Skill, 'id' | 'name' | 'group'> & Partial<Skill>): Skill {
  return {
    covers: '',
    resolve: 0,
    slots: 0,
    initiative: 0,
    supplies: 0,
    house: true,
    retired: false,
    ...parts,
  };
}

export function stanceWith(parts: Pick<Stance, 'id' | 'name'> & Partial<Stance>): Stance {
  return { does: '', bonus: 0, armor: 0, house: true, ...parts };
}

export function gearWith(parts: Pick<Gear, 'id' | 'name'> & Partial<Gear>): Gear {
  return { slots: 1, bonus: 0, damage: 0, armor: 0, capacity: 0, kit: false, small: false, ...parts };
}
