import { best, byId } from '@offcuff/rules';
import type { GrimCharacter } from '@offcuff/rules/grim/game';
import { TREATING_SKILLS } from '@offcuff/rules/grim/lists';
import type { Choice } from '@offcuff/rules/grim/modifiers';
import type { Terms } from '@offcuff/rules/grim/terms';

const FIGHTING_SKILLS = ['might', 'agility'];

/** Which skill fits is the player's to say, except where the kind of roll leaves little doubt. */
export function likelyChoice(
  { skills, items }: Pick<GrimCharacter, 'skills' | 'items'>,
  { kind }: Pick<Terms, 'kind'>,
  last: Choice | undefined,
): Choice {
  const bestOf = (ids: readonly string[]): string | null =>
    best(
      skills.filter(({ id }) => ids.includes(id)),
      ({ level }) => level,
    )?.id ?? null;
  if (kind === 'treat') return { skillId: bestOf(TREATING_SKILLS), aidIds: [] };
  if (kind !== 'attack') return { skillId: null, aidIds: [] };
  const weapon = best(
    items.filter(({ damage, kit }) => damage > 0 && !kit),
    ({ damage }) => damage,
  );
  const skillId = byId(skills, last?.skillId)?.id ?? bestOf(FIGHTING_SKILLS);
  return { skillId, aidIds: weapon ? [weapon.id] : [] };
}
