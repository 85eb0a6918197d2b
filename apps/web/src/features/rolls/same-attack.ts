import { isPresent, type Character } from '@offcuff/rules';
import { SvelteMap } from 'svelte/reactivity';
import type { Table } from '../../state/table.svelte';
import type { Composition } from '../../state/ui-state.svelte';
import { openingChoice, type RollDetails } from './composition';

interface Attack {
  composition: Composition;
  details: RollDetails;
  target: Character;
}

/** The last attack that this page made with each kind of foe, and the fight that it was made in. */
const attacks = new SvelteMap<string, Omit<Attack, 'target'> & { fightId: string }>();

/** Copies of a foe are numbered: "Ghoul", "Ghoul 2". */
const kindOf = ({ name }: Character): string => name.replace(/ \d+$/, '');

/** Whom these terms attack, if they are an attack that this character could make now. */
function targetOf(table: Table, attackerId: string, terms: unknown): Character | undefined {
  const { kind, [table.game.composer.targetField ?? 'characterId']: targetId } = terms as Record<
    string,
    string | undefined
  >;
  const target = table.character(targetId);
  if (!target || target.id === attackerId || !isPresent(target) || table.isDown(target)) return undefined;
  const aim = table.game.tokens.aim(table, attackerId, target.id);
  return aim && aim.problem === undefined && (aim.terms as { kind?: string }).kind === kind
    ? target
    : undefined;
}

/** Call this before the roll is sent, and what it returns once the roll is made. The roll may end the fight. */
export function noteAttack(
  table: Table,
  attacker: Character,
  composition: Composition,
  details: RollDetails,
): () => void {
  const fightId = table.game.composer.fightId?.(table.board, attacker.id);
  const attacked = attacker.side === 'foe' && targetOf(table, attacker.id, composition.terms);
  return () => {
    if (attacked && fightId !== undefined) attacks.set(kindOf(attacker), { composition, details, fightId });
  };
}

/** The last attack by a foe of this kind in this fight, as this one would make it, if its target still stands. */
export function sameAttack(table: Table, foe: Character): Attack | undefined {
  const { composer } = table.game;
  const last = foe.side === 'foe' ? attacks.get(kindOf(foe)) : undefined;
  if (!last || last.fightId !== composer.fightId?.(table.board, last.composition.characterId))
    return undefined;
  const { terms, choice } = last.composition;
  const target = targetOf(table, foe.id, terms);
  if (!target || composer.fightId(table.board, target.id) === undefined) return undefined;
  // A foe that has lost what the other attacked with uses what it would have opened with.
  const composition = [choice, openingChoice(table, foe, terms)]
    .map((one) => ({ characterId: foe.id, terms, choice: one }))
    .find((one) => composer.preview(table, foe, one).problem === undefined);
  return composition && { composition, details: last.details, target };
}
