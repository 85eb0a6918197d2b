import {
  USUAL_DIE,
  consequenceSchema,
  defineEntry,
  drawsOf,
  fallsIn,
  outcomeText,
  refuse,
  sentence,
  sidesOf,
  sizeOfDie,
  type Beat,
  type Consequence,
  type DiceSource,
  type EntryKind,
  type GameSystem,
  type Roll,
  type RollDice,
  type Side,
  type SideName,
  type Throw,
} from '@offcuff/rules';
import * as z from 'zod';
import { partsOf } from '../../core/entry-forms';
import type { StoredEntry } from '../../core/log';
import type { TablePlay } from '../../core/play';
import { standingCommits } from '../../core/undo/timeline';
import { upgradeField } from '../../core/upgrades';

const flag = z.literal(true).optional();
const cardSchema = z.object({
  intent: z.string(),
  /** The id of how it went, in a game whose outcomes have ids. */
  outcome: z.string().optional(),
  termsHidden: z.boolean(),
  /** Null while a blind roll waits for the GM to apply it. */
  consequences: z.array(consequenceSchema).nullable(),
  typed: flag,
  corrected: flag,
  /** It was tried again, and the later roll stands. */
  superseded: flag,
});

export type RollCard<R extends Roll = Roll> = { roll: R } & z.infer<typeof cardSchema>;

/** The part of a card that follows from its roll. */
export function cardOf({ rolls }: GameSystem, roll: Roll): Pick<RollCard, 'roll' | 'outcome'> {
  return rolls.outcomeId ? { roll, outcome: rolls.outcomeId(roll) } : { roll };
}

/** Throws a roll, and writes the size of each die on its side, unless all are the usual d6. */
export function withDieSizes(dice: RollDice, throwDice: (dice: RollDice) => Roll): Roll {
  const thrown: Record<SideName, number[]> = { own: [], opposing: [] };
  const noting = (name: SideName): DiceSource => ({
    roll(sides): number {
      thrown[name].push(sides);
      return dice[name].roll(sides);
    },
    rollFate(): number {
      thrown[name].push(3);
      return dice[name].rollFate?.() ?? dice[name].roll(3) - 2;
    },
  });
  const roll = throwDice({ own: noting('own'), opposing: noting('opposing') });
  const noted = (side: Side, sides: number[]): Side =>
    sides.every((one) => one === USUAL_DIE) ? side : { ...side, sides };
  return {
    ...roll,
    own: noted(roll.own, thrown.own),
    opposing: roll.opposing && noted(roll.opposing, thrown.opposing),
  };
}

function drawsOn(side: Side): Throw['draws'] {
  return side.faces.map((face, at) => [sizeOfDie(side, at), face]);
}

/** Dice that the card's sums show and neither side threw. An honest card has none, and a check must see any. */
function strayDraws(roll: Roll): Throw['draws'] {
  if (!roll.throws) return [];
  const left = sidesOf(roll).flatMap(drawsOn).map(String);
  return drawsOf(roll.throws.flatMap(({ working }) => working)).filter((draw) => {
    const at = left.indexOf(String(draw));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

export function cardThrows({ roll, termsHidden }: RollCard): Throw[] {
  return sidesOf(roll).map((side, index) => ({
    draws: index === 0 ? [...drawsOn(side), ...strayDraws(roll)] : drawsOn(side),
    side: index === 0 ? 'own' : 'opposing',
    who: side.who,
    secret: side.who.veil !== undefined || (index > 0 && termsHidden),
    concealed: side.concealed === true && !side.diceless,
  }));
}

function conceal({ who }: Side): Side {
  return { who, faces: [], modifiers: [], concealed: true };
}

function coverConsequence({ who, text, vague, falls }: Consequence): Consequence[] {
  const told = who.veil ? vague : text;
  return told === undefined ? [] : [{ who, text: told, ...(falls && { falls }) }];
}

/** A roll is worth telling if its roller said what it was for, or if its result was striking. */
function highlightOf(rolls: GameSystem['rolls'], { roll, intent }: RollCard): Beat[] {
  const { own, opposing } = roll;
  const found = own.who.veil === 'all' ? undefined : rolls.highlight?.(roll);
  const weight = Number(found?.striking) + (intent ? 2 : 0);
  if (!found || weight === 0) return [];
  const means = own.modifiers.find(({ ignored, value }) => !ignored && value > 0)?.source;
  const deed = intent
    ? `tries to ${intent}`
    : opposing?.who.characterId
      ? `takes on ${opposing.who.name}`
      : means
        ? `relies on ${means}`
        : 'takes a chance';
  return [
    { kind: 'roll', weight, text: `${sentence(`${own.who.name} ${deed}`)} ${outcomeText(found.outcome)}` },
  ];
}

export function rollCardEntry({ rolls }: GameSystem): EntryKind<RollCard, 'roll'> {
  return defineEntry({
    kind: 'roll',
    schema: z.object({ roll: rolls.roll, ...cardSchema.shape }),
    upgrades: rolls.upgrades?.map((upgrade) => upgradeField('roll', upgrade)),
    isRoll: true,
    throws: cardThrows,
    keepsPlace: true,
    beats: (card) =>
      card.superseded ? [] : [...highlightOf(rolls, card), ...fallsIn(card.consequences ?? [])],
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
  });
}

/** The roll card that a command names. This also makes the last commit to change the card the command's parent. */
export function citedCard(play: TablePlay): { entry: StoredEntry; card: RollCard } {
  const history = play.history();
  const { entry } = history;
  if (entry.full.kind !== 'roll') refuse('That entry is not a character’s roll.');
  if (entry.full.struck) refuse('That roll has been undone.');
  if ('superseded' in entry.full)
    refuse('That roll has already been tried again, and the second result stands.');
  const rewrite = standingCommits(history.commits).findLast(({ body }) =>
    body.replaced?.some(({ full }) => full.id === entry.full.id),
  );
  play.parent = (rewrite ?? entry).seq;
  return { entry, card: partsOf(entry.full).data as RollCard };
}
