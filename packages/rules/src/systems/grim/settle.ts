import { mention } from '../../game/mention';
import { modifierTotal, type Consequence } from '../../game/roll';
import { naturalOf, totalOf } from '../../game/total';
import { byId, withoutId } from '../../lists';
import { setRank } from '../../turns/turns';
import type { GrimCharacter, GrimPlay } from './game';
import { inflict, type Blow } from './harm';
import type { Options } from './options';
import type { GrimRoll } from './outcome';
import type { Harm } from './terms';

function payForPush(play: GrimPlay, character: GrimCharacter, { own, pushedFrom }: GrimRoll): Consequence[] {
  if (pushedFrom === null) return [];
  const who = mention(character);
  if (!character.exhausted) {
    play.edit(character.id, (sheet) => (sheet.exhausted = true));
    return [{ who, text: 'the push leaves them Exhausted' }];
  }
  const gap = Math.abs(naturalOf(own) - pushedFrom);
  const price = {
    who,
    text: `already Exhausted, so the push costs ${gap === 0 ? 'nothing: the totals are the same' : `the gap of ${gap}`}`,
  };
  return [price, ...inflict(play, character.id, { amount: gap, harm: 'stress' })];
}

function treat(
  play: GrimPlay,
  { characterId, traumaId }: { characterId: string; traumaId: string },
  degree: number,
): Consequence[] {
  const patient = play.findCharacter(characterId);
  const trauma = byId(patient?.traumas ?? [], traumaId);
  if (!patient || !trauma) return [];
  const severity = trauma.severity - degree;
  play.edit(characterId, (sheet) => {
    sheet.traumas =
      severity > 0
        ? sheet.traumas.map((one) => (one.id === traumaId ? { ...one, severity } : one))
        : withoutId(sheet.traumas, traumaId);
  });
  return [
    {
      who: mention(patient),
      text:
        severity > 0 ? `${trauma.name}, Severity ${trauma.severity} → ${severity}` : `${trauma.name} is gone`,
    },
  ];
}

function harmOf({ stakes }: GrimRoll): Harm {
  return stakes?.mental ? 'mental' : 'physical';
}

/** What a roll costs whoever made it, which is nothing unless it is a save or a Resolve check. */
export function blowToRoller(roll: GrimRoll, { failureAlwaysCosts }: Options): Blow {
  const { kind, success, degree, stakes } = roll;
  if (kind !== 'resolve') return { amount: success ? 0 : (stakes?.damage ?? 0), harm: harmOf(roll) };
  return success
    ? { amount: 1, harm: 'stress', gentle: true }
    : { amount: Math.max(degree ?? 0, Number(failureAlwaysCosts)), harm: 'stress' };
}

function follow(play: GrimPlay, character: GrimCharacter, roll: GrimRoll): Consequence[] {
  const { own, opposing, success, stakes } = roll;
  const degree = roll.degree ?? 0;

  const rollId = character.lastRoll === roll.id ? roll.id : null;
  switch (roll.kind) {
    case 'action':
      return [];
    case 'initiative':
      setRank(play, character.id, [totalOf(own), modifierTotal(own.modifiers)]);
      return [];
    case 'save':
    case 'resolve':
      return inflict(play, character.id, { ...blowToRoller(roll, play.options), rollId });
    case 'attack': {
      const wielded = (stakes?.weapons ?? []).filter(({ id }) =>
        own.modifiers.some(({ ref, ignored }) => ref === id && !ignored),
      );
      const amount = degree + (wielded.length > 0 ? Math.max(...wielded.map(({ damage }) => damage)) : 0);
      return success ? inflict(play, opposing?.who.characterId ?? '', { amount, harm: harmOf(roll) }) : [];
    }
    case 'treat':
      return success && stakes?.trauma ? treat(play, stakes.trauma, degree) : [];
  }
}

export function matters({ kind, success, stakes, pushedFrom }: GrimRoll): boolean {
  if (pushedFrom !== null || kind === 'initiative' || kind === 'resolve') return true;
  return kind === 'save' ? !success && (stakes?.damage ?? 0) > 0 : success && kind !== 'action';
}

export function settleRoll(play: GrimPlay, roll: GrimRoll): Consequence[] {
  const character = play.findCharacter(roll.own.who.characterId ?? '');
  return character ? [...payForPush(play, character, roll), ...follow(play, character, roll)] : [];
}
