import { mention } from '../../game/mention';
import type { Modifier } from '../../game/roll';
import { byId } from '../../lists';
import type { Sight } from '../../odds/roll-odds';
import { refuse } from '../../refusal';
import { counted, diceCount } from '../../words';
import type { GrinCharacter, WickedGrin } from './game';
import { allows, requireExtra, type Options } from './options';
import { UNTRAINED, type Helper } from './outcome';
import { traitOf, usableDice, type Trait } from './sheet';
import type { Choice } from './terms';

const SPECIALTY_DICE = 2;
export interface Pool {
  trait: Trait | undefined;
  modifiers: Modifier[];
  helpers: Helper[];
}

function requireUsable(trait: Trait): Trait {
  if (trait.dice === 0) refuse(`${trait.name} has no dice left, so it cannot be used.`);
  if (usableDice(trait) === 0) refuse(`${trait.name} cannot be used until its gear is repaired.`);
  return trait;
}

/** A trait or sidekick that can be brought to a roll at this table now, or a refusal. */
export function usableTrait(character: GrinCharacter, traitId: string, options: Options): Trait {
  if (byId(character.sidekicks, traitId)) requireExtra(options, 'sidekicks');
  return requireUsable(traitOf(character, traitId));
}

/** Every die that a choice comes to, with its source. Refuses a choice that the character cannot afford. */
export function poolOf(character: GrinCharacter, choice: Choice, sight: Sight<WickedGrin>): Pool {
  const { options } = sight;
  const trait = choice.traitId === null ? undefined : usableTrait(character, choice.traitId, options);
  const plusOne = options.plusOne === 'hit' ? { unit: 'hit' } : {};
  const helping = helpFor(character, choice, sight);

  const modifiers: Modifier[] = [
    ...traitDice(trait, choice, options),
    ...pumpedDice(character, choice, options),
    ...spent(character, 'luckyShots', choice.luckyShots, options),
    ...spent(character, 'questingDice', choice.questingDice, options).map((modifier) => ({
      ...modifier,
      ...plusOne,
    })),
    ...helping.map(({ helper, source }) => ({ source, value: 1, ref: helper.ref, ...plusOne })),
  ];
  return { trait, modifiers, helpers: helping.map(({ helper }) => helper) };
}

function traitDice(trait: Trait | undefined, { specialty }: Choice, options: Options): Modifier[] {
  if (specialty) requireExtra(options, 'specialties');
  if (specialty && !trait?.specialty) refuse(`${trait?.name ?? 'That roll'} has no specialty.`);
  if (!trait) return [{ source: UNTRAINED, value: 1, ref: 'untrained' }];
  const lost = usableDice(trait) - trait.dice;
  return [
    { source: trait.name, value: trait.dice, ref: 'trait' },
    ...(lost < 0 ? [{ source: 'Damaged gear', value: lost, ref: 'trait' }] : []),
    ...(specialty ? [{ source: `Specialty: ${trait.specialty}`, value: SPECIALTY_DICE, ref: 'trait' }] : []),
  ];
}

function pumpedDice({ traits }: GrinCharacter, { pump, traitId }: Choice, options: Options): Modifier[] {
  if (!pump) return [];
  requireExtra(options, 'pumping');
  const from = byId(traits, pump.traitId);
  if (!from || from.id === traitId) refuse('Pumped dice come from a second trait of your own.');
  if (pump.dice > from.dice) refuse(`${from.name} has only ${diceCount(from.dice)} to pump.`);
  requireUsable(from);
  return [
    { source: `Pumped from ${from.name}${pump.how && ` (${pump.how})`}`, value: pump.dice, ref: 'pump' },
  ];
}

function spent(
  character: GrinCharacter,
  stock: 'luckyShots' | 'questingDice',
  count: number,
  options: Options,
): Modifier[] {
  if (count === 0) return [];
  requireExtra(options, stock);
  const { left } = character[stock];
  const [one, many] =
    stock === 'luckyShots' ? ['lucky shot', 'lucky shots'] : ['questing die', 'questing dice'];
  if (count > left) refuse(`${character.name} has ${counted(left, one, many)} left this game session.`);
  return [{ source: stock === 'luckyShots' ? 'Lucky shot' : 'Quest', value: count, ref: stock }];
}

function helpFor(
  character: GrinCharacter,
  choice: Choice,
  sight: Sight<WickedGrin>,
): { helper: Helper; source: string }[] {
  const { options, board } = sight;
  const sidekicks = [...new Set(choice.sidekickIds)].map((id) => {
    requireExtra(options, 'sidekicks');
    const sidekick = byId(character.sidekicks, id);
    if (!sidekick || id === choice.traitId)
      refuse('Only another of your own sidekicks can team up like that.');
    return {
      helper: { who: mention(character), traitId: id, ref: id },
      source: `${requireUsable(sidekick).name} helps`,
    };
  });
  const offers = allows(options, 'teamingUp') ? board.help.filter(({ forId }) => forId === character.id) : [];
  const friends = offers.flatMap(({ id, traitId }) => {
    const friend = sight.findCharacter(id);
    const source = `${friend && !friend.hidden ? friend.name : 'Someone'} helps`;
    return friend ? { helper: { who: mention(friend), traitId, ref: id }, source } : [];
  });
  return [...sidekicks, ...friends];
}
