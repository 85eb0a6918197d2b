import { best, byId } from '@offcuff/rules';
import type { GrimCharacter } from '@offcuff/rules/grim/game';
import { TREATING_SKILLS } from '@offcuff/rules/grim/lists';
import type { Choice, Terms } from '@offcuff/rules/grim/terms';

const FIGHTING_SKILLS = ['might', 'agility'];

/** The skill that was used for this kind of roll last time, or the one that it plainly calls for. */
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
  const again = kind === 'resolve' ? undefined : byId(skills, last?.skillId)?.id;
  if (kind !== 'attack') return { skillId: again ?? null, aidIds: [] };
  const weapon = best(
    items.filter(({ damage, kit }) => damage > 0 && !kit),
    ({ damage }) => damage,
  );
  return { skillId: again ?? bestOf(FIGHTING_SKILLS), aidIds: weapon ? [weapon.id] : [] };
}
