import * as z from 'zod';
import { sum } from '../../arithmetic';
import { rollMany } from '../../dice/source';
import { facesThrow, type Throw } from '../../dice/throws';
import { idField, listField, nameField, wholeField } from '../../fields';
import { isSecret, partyOf } from '../../game/character';
import { defineCommand } from '../../game/command';
import { defineEntry } from '../../game/entry';
import { mention, type Mention } from '../../game/mention';
import { definePrompt } from '../../game/prompt';
import { LIMITS } from '../../limits';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import { counted, figure, listed } from '../../words';
import { otherTeam } from './board';
import { fightersAgainst } from './conflict';
import type { GrinPlay } from './game';
import { fairShares, hoardSchema } from './shares';
import { MOST_COIN, isBeaten } from './sheet';

const COIN_PER_DIE = 10;

const treasureSchema = hoardSchema.extend({ faces: z.array(z.int()) });

export function treasureThrows({ faces }: z.infer<typeof treasureSchema>): Throw[] {
  return [facesThrow(6, faces)];
}

export const treasureEntry = defineEntry({
  kind: 'wicked-grin.treasure',
  schema: treasureSchema,
  isRoll: true,
  throws: treasureThrows,
  text: ({ from, coin, items }) =>
    `${from.name} yields ${figure(coin)} coin${items > 0 ? ` and ${counted(items, 'unique or magical item')}` : ''}.`,
});

export const sharePrompt = definePrompt({
  kind: 'wicked-grin.shares',
  schema: hoardSchema,
  answer: z.object({
    coin: listField(
      'shares',
      z.object({ characterId: idField(), amount: wholeField('A share', 0, 999_999) }),
    ),
    items: listField('items', z.object({ characterId: idField(), name: nameField('An item’s name') })),
  }),
  title: ({ from }) => `Hand out ${from.name}’s treasure`,
  waiting: ({ from }) => (from.veil === 'all' ? null : 'to hand out the treasure'),
  cancelled(play: GrinPlay, { from, coin, items, fighterIds = [] }) {
    const hoard = { id: from.characterId ?? '', name: from.name, coin, items, fighterIds };
    play.editBoard((board) => (board.hoards = [...(board.hoards ?? []), hoard]));
  },
  postponed: ({ from }) => `put ${from.name}’s treasure aside, to hand out later`,
  fallback(play: GrinPlay, hoard) {
    const { coin, finderIds } = fairShares(hoard, partyOf(play));
    return { coin, items: finderIds.map((characterId) => ({ characterId, name: 'A curious find' })) };
  },
  run(play: GrinPlay, hoard, { coin, items }) {
    const given = sum(coin.map(({ amount }) => amount));
    const lines = [...new Set([...coin, ...items].map(({ characterId }) => characterId))].flatMap((id) => {
      const { name, side } = play.character(id);
      if (side !== 'party') refuse('Treasure goes to the party.');
      const amount = sum(coin.filter(({ characterId }) => characterId === id).map((share) => share.amount));
      const finds = items.filter(({ characterId }) => characterId === id).map((item) => item.name);
      play.edit(id, (sheet) => {
        sheet.coin = Math.min(sheet.coin + amount, MOST_COIN);
        sheet.possessions.push(...finds.map((find) => ({ id: play.newId(), name: find })));
        if (sheet.possessions.length > LIMITS.listItems)
          refuse(`${name} can hold at most ${LIMITS.listItems} possessions.`, 'limit');
      });
      const gains = [...(amount > 0 ? [`${figure(amount)} coin`] : []), ...finds];
      return gains.length > 0 ? `${name} gets ${listed(gains)}.` : [];
    });
    play.note(lines.join(' ') || 'The treasure is left where it lies.', {
      overrule: given > hoard.coin || items.length > hoard.items,
      beats: lines.map((text) => ({ kind: 'gain', text })),
    });
  },
});

/** Asks again about a hoard that was put aside, which outlasts its foe. Returns whether there was one. */
function takeUpHoard(play: GrinPlay, characterId: string): boolean {
  const { hoards = [] } = play.board;
  const hoard = byId(hoards, characterId);
  if (!hoard) return false;
  const { name, coin, items, fighterIds } = hoard;
  const foe = play.findCharacter(characterId);
  // A foe that has been deleted may never have been shown.
  const from: Mention = foe ? mention(foe) : { characterId, name, veil: 'all' };
  play.editBoard((board) => (board.hoards = hoards.filter((other) => other !== hoard)));
  play.ask(sharePrompt, { gm: true }, { from, coin, items, fighterIds });
  play.note(`${play.actor.name} went back to ${from.name}’s treasure.`, { readers: 'gm', aside: true });
  return true;
}

export const findTreasure = defineCommand({
  type: 'wicked-grin.treasure',
  summary:
    'Find out what a beaten foe yields, then hand it out. Treasure that was put aside is taken up as it was.',
  who: 'gm',
  undo: 'action',
  input: z.object({ characterId: idField() }),
  run(play: GrinPlay, { characterId }) {
    if (takeUpHoard(play, characterId)) return;
    const foe = play.character(characterId);
    const { conflict, sixes } = play.board;
    const team = byId(conflict?.combatants ?? [], characterId)?.team;
    const conceded = team !== undefined && team === conflict?.conceded;
    if (foe.side !== 'foe') refuse('Only a foe yields treasure.');
    if (foe.looted) refuse(`${foe.name}’s treasure has already been found.`);
    if (!isBeaten(foe) && !conceded)
      play.note(`${foe.name} yields treasure without being beaten.`, { about: foe, overrule: true });

    const ratings = sum(foe.traits.map(({ rating }) => rating));
    const counting = play.options.treasureItems === 'conflict';
    const dice = play.dice(isSecret(foe) ? 'gm' : 'public');
    const winners = team ? otherTeam(team) : conflict && (conflict.winner ?? 'heroes');
    const earned = sixes.filter((six) => !winners || six.team === winners);
    const faces = counting ? [] : rollMany(dice, Math.min(ratings, LIMITS.formula.dice));
    const items = counting
      ? sum(earned.map(({ count }) => count))
      : faces.filter((face) => face === 6).length;
    // The 6s are cleared so that each yields one item, however many foes fell.
    if (counting) play.editBoard((board) => (board.sixes = []));
    play.edit(characterId, (sheet) => (sheet.looted = true));

    const hoard = { from: mention(foe), coin: ratings * COIN_PER_DIE, items };
    play.log(treasureEntry, { ...hoard, faces }, { about: foe });
    play.ask(sharePrompt, { gm: true }, { ...hoard, fighterIds: fightersAgainst(play, characterId) });
  },
});
