import {
  sentence,
  type Consequence,
  type EntryKind,
  type GameSystem,
  type Roll,
  type Side,
} from '@offcuff/rules';

export interface RollCard<R extends Roll = Roll> {
  roll: R;
  intent: string;
  termsHidden: boolean;
  /** Null while a blind roll waits for the GM to apply it. */
  consequences: Consequence[] | null;
  typed?: true;
  corrected?: true;
  /** It was tried again, and the later roll stands. */
  superseded?: true;
}

function conceal({ who }: Side): Side {
  return { who, faces: [], modifiers: [], concealed: true };
}

function coverConsequence({ who, text, vague }: Consequence): Consequence[] {
  const told = who.veil ? vague : text;
  return told === undefined ? [] : [{ who, text: told }];
}

export function rollCardEntry({ rolls }: GameSystem): EntryKind<RollCard, 'roll'> {
  return {
    kind: 'roll',
    text: ({ roll, intent, consequences, typed, corrected, superseded }) =>
      [
        intent && sentence(`${roll.own.who.name} is trying to ${intent}`),
        rolls.text(roll),
        ...(consequences ?? []).map(({ who, text }) => sentence(`${who.name}: ${text}`)),
        typed && 'Real dice, typed in.',
        corrected && 'Corrected by the GM.',
        superseded && 'Tried again.',
      ]
        .filter(Boolean)
        .join(' '),
    gist: ({ roll }) => rolls.text(roll),
    cover(card): RollCard {
      const { roll, termsHidden } = card;
      const { own, opposing } = roll;
      const secretive = termsHidden || own.who.veil || opposing?.who.veil;
      if (!secretive && !card.consequences?.some(({ who }) => who.veil)) return card;
      const concealed = {
        ...roll,
        own: own.who.veil ? conceal(own) : own,
        opposing: opposing && (termsHidden || opposing.who.veil) ? conceal(opposing) : opposing,
        difficulty: termsHidden ? null : roll.difficulty,
      };
      return {
        ...card,
        roll: secretive ? rolls.cover(concealed) : roll,
        consequences: card.consequences?.flatMap(coverConsequence) ?? null,
      };
    },
  };
}
