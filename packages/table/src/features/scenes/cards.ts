import {
  LIMITS,
  clamp,
  defineCommand,
  idField,
  nameField,
  read,
  refuse,
  textField,
  wholeField,
} from '@offcuff/rules';
import { dequal } from 'dequal';
import * as z from 'zod';
import { requireUsableAsset } from '../../core/assets';
import type { TablePlay } from '../../core/play';
import { announce, announceToNewReaders, noteRewriting, readersOfCard } from './card-lines';
import { withoutFormerReaders } from './handouts';
import {
  NO_SCENE,
  cardKindSchema,
  cardRecord,
  cardTraitSchema,
  clockSchema,
  keepingPrep,
  onStage,
  sceneRecord,
  storedText,
  type Card,
} from './records';

const detailsSchema = z.object({
  picture: idField().nullable().optional(),
  clock: clockSchema.optional(),
  trait: cardTraitSchema.nullable().optional(),
  hidden: z.boolean().optional(),
  seatIds: z.array(idField()).max(LIMITS.players).nullable().optional(),
});

function withDetails(play: TablePlay, card: Card, details: z.infer<typeof detailsSchema>): Card {
  const { picture = card.picture, clock = card.clock, trait = card.trait } = details;
  const { hidden = card.hidden, seatIds = card.seatIds } = details;
  if (play.actor.role !== 'gm' && (hidden !== card.hidden || !dequal(seatIds, card.seatIds)))
    refuse('Only the GM can choose who sees a card.', 'forbidden');
  requireUsableAsset(play, picture);
  if (clock && card.kind !== 'clock') refuse('Only a clock has segments.', 'invalid');
  if (trait) {
    const { cardTrait, info } = play.game.system;
    if (!cardTrait) refuse(`Cards have no traits in ${info.name}.`);
    read(wholeField('A card’s rating', 1, cardTrait.highest), trait.rating);
  }
  return withoutFormerReaders({ ...card, picture, clock, trait, hidden, seatIds });
}

export const addCard = defineCommand({
  type: 'card.add',
  summary: 'Add a note, handout or clock to a scene. The GM can hide it, or give it to chosen `seatIds`.',
  who: 'seated',
  input: detailsSchema.extend({
    sceneId: idField(),
    kind: cardKindSchema,
    title: nameField('A title'),
    text: textField('A card', LIMITS.note).default(''),
  }),
  run(play: TablePlay, { sceneId, kind, title, text, ...details }) {
    onStage(play, sceneRecord, sceneId);
    const plain: Card = {
      id: play.newId(),
      type: 'card',
      since: play.seq,
      sceneId,
      kind,
      title,
      text: storedText(play, text),
      picture: null,
      versions: [],
      authorId: play.actor.seatId,
      hidden: false,
      seatIds: null,
      clock: kind === 'clock' ? { segments: 4, filled: 0 } : null,
      trait: null,
    };
    const card = withDetails(play, plain, details);
    play.records.put(cardRecord, card);
    announce(play, card);
  },
});

function remove(play: TablePlay, card: Card): void {
  play.records.remove(card.id);
  play.note(`${play.actor.name} removed the ${card.kind} ${card.title}.`, readersOfCard(play, card));
}

export const setCard = defineCommand({
  type: 'card.set',
  summary: 'Change a card’s picture, clock or trait, or who sees it. For its words, use `stage.write`.',
  who: 'seated',
  undo: 'edit',
  input: detailsSchema.extend({ cardId: idField() }),
  run(play: TablePlay, { cardId, ...details }) {
    const before = onStage(play, cardRecord, cardId);
    const card = keepingPrep(play, before, withDetails(play, before, details));
    // With no scene to be handed out in again, nobody could ever reach it.
    if (card.sceneId === NO_SCENE && !card.keptBy?.length) {
      remove(play, card);
      return;
    }
    play.records.put(cardRecord, card);
    const contents = ({ picture, clock, trait }: Card): unknown => [picture, clock, trait];
    announceToNewReaders(play, before, card);
    if (!dequal(contents(before), contents(card))) noteRewriting(play, before, card);
  },
});

export const tickClock = defineCommand({
  type: 'card.tick',
  summary: 'Fill segments of a clock, or with a negative `by` empty them.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ cardId: idField(), by: wholeField('A step', -12, 12).default(1) }),
  run(play: TablePlay, { cardId, by }) {
    const card = onStage(play, cardRecord, cardId);
    const { segments, filled: before } = card.clock ?? refuse(`${card.title} is not a clock.`, 'invalid');
    const filled = clamp(before + by, 0, segments);
    if (filled === before) return;
    play.records.put(cardRecord, { ...card, clock: { segments, filled } });
    const state = filled === segments ? 'full' : `at ${filled} of ${segments}`;
    play.note(`The clock ${card.title} is ${state}.`, {
      ...readersOfCard(play, card),
      beats: filled === segments ? [{ kind: 'turn', text: `The clock “${card.title}” is full.` }] : [],
    });
  },
});

export const deleteCard = defineCommand({
  type: 'card.delete',
  summary: 'Delete a card. A player can delete only their own.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ cardId: idField() }),
  run(play: TablePlay, { cardId }) {
    const card = onStage(play, cardRecord, cardId);
    if (play.actor.role !== 'gm' && card.authorId !== play.actor.seatId)
      refuse('Only the GM, or whoever added a card, can delete it.', 'forbidden');
    remove(play, card);
  },
});
