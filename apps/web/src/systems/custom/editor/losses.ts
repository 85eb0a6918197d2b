import type { Character } from '@offcuff/rules';
import { compile } from '@offcuff/rules/custom/compile';
import type { Definition } from '@offcuff/rules/custom/definition';
import { isDown, valueText, type Sheet } from '@offcuff/rules/custom/sheet';
import { completed, valueIn } from '@offcuff/rules/custom/values';

/** Each value that saving a game would change, such as “Osk’s Grit goes from 3 to 2”. */
export function valuesCut(
  game: Definition,
  characters: readonly Pick<Character<Sheet>, 'name' | 'values'>[],
): string[] {
  const { rules } = compile(game);
  return characters.flatMap(({ name, values }) => {
    const after = completed(rules, values);
    return game.fields.flatMap(({ id, label, type }) => {
      const held = valueIn(values, id);
      if (held === undefined || type === 'derived') return [];
      const [from, to] = [valueText(held), valueText(valueIn(after, id))];
      return from === to ? [] : `${name}’s ${label} goes from ${from.slice(0, 80)} to ${to.slice(0, 80)}.`;
    });
  });
}

/** Everyone who is standing, and whom saving a game would put down. */
export function newlyDown(
  before: Definition,
  game: Definition,
  characters: readonly Pick<Character<Sheet>, 'name' | 'values'>[],
): string[] {
  const { rules } = compile(game);
  return characters
    .filter(({ values }) => !isDown({ values }, before) && isDown({ values: completed(rules, values) }, game))
    .map(({ name }) => `${name} goes out of the fight.`);
}
