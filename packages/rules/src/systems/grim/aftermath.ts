import { mention } from '../../game/mention';
import { modifierTotal, type Consequence } from '../../game/roll';
import { naturalOf, totalOf } from '../../game/total';
import { byId, withoutId } from '../../lists';
import { setRank } from '../../turns/turns';
import type { GrimCharacter, GrimPlay } from './game';
import { inflict } from './harm';
import type { GrimRoll } from './outcome';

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

function follow(play: GrimPlay, character: GrimCharacter, roll: GrimRoll): Consequence[] {
  const { own, opposing, success, stakes } = roll;
  const degree = roll.degree ?? 0;
  const harm = stakes?.mental ? 'mental' : 'physical';
  const rollId = character.lastRoll === roll.id ? roll.id : null;
  switch (roll.kind) {
    case 'action':
      return [];
    case 'initiative':
      setRank(play, character.id, [totalOf(own), modifierTotal(own.modifiers)]);
      return [];
    case 'save':
      return success ? [] : inflict(play, character.id, { amount: stakes?.damage ?? 0, harm, rollId });
    case 'resolve': {
      if (success) return inflict(play, character.id, { amount: 1, harm: 'stress', gentle: true });
      return inflict(play, character.id, {
        amount: Math.max(degree, Number(play.options.failureAlwaysCosts)),
        harm: 'stress',
        rollId,
      });
    }
    case 'attack': {
      const wielded = (stakes?.weapons ?? []).filter(({ id }) =>
        own.modifiers.some(({ ref, ignored }) => ref === id && !ignored),
      );
      const amount = degree + (wielded.length > 0 ? Math.max(...wielded.map(({ damage }) => damage)) : 0);
      return success ? inflict(play, opposing?.who.characterId ?? '', { amount, harm }) : [];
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
