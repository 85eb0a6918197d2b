import {
  LIMITS,
  idField,
  listField,
  nameField,
  read,
  refuse,
  textField,
  wholeField,
  type Viewer,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import {
  countField,
  defineRecord,
  pick,
  plainIdField,
  storedNameField,
  type Lookup,
  type RecordType,
  type StoredRecord,
} from '../../core/record';
import { isByGm, isOpenTo, onlookers, sceneShownTo } from '../../core/table';

export const clockSchema = z
  .object({
    segments: wholeField('A clock’s segments', 2, 12),
    filled: wholeField('The filled segments', 0, 12),
  })
  .refine(({ segments, filled }) => filled <= segments, 'A clock cannot be more than full.');

export const cardTraitSchema = z.object({ name: nameField('A trait'), rating: z.int() });

export const cardKindSchema = z.enum(['note', 'handout', 'clock']);
export const textKeySchema = z.enum(['title', 'text', 'gmNotes']);

const longText = textField('A text', LIMITS.note);

/** What scenes and cards share: texts that several people can edit. */
const writingSchema = z.object({
  id: plainIdField,
  /** The commit that made it, which keeps lists in one order for everyone. */
  since: countField,
  title: storedNameField,
  /** Markdown. */
  text: longText,
  picture: idField().nullable(),
  /** If the last text's links were stored by id: its `base` as its writer knows it, and as it was stored. Nobody is sent it. */
  lastBase: z.object({ typed: idField(), stored: idField() }).exactOptional(),
  /** What someone wrote while another person was changing the same text. */
  versions: listField(
    'versions',
    z.object({
      id: idField(),
      key: textKeySchema,
      text: longText,
      seatId: idField(),
      author: storedNameField,
    }),
  ),
});

/** A scene's or a card's text, without the names of what its worded links lead to. */
export function storedText(play: TablePlay, typed: string): string {
  return read(longText, play.withLinksById(typed));
}

/** What a card that is pinned to the table is stored with, in place of a scene's id. */
export const PINNED = 'table';

/** What a handout is stored with in place of a scene's id, once that scene has been deleted. */
export const NO_SCENE = 'none';

function hasScene({ sceneId }: { sceneId: string }): boolean {
  return sceneId !== PINNED && sceneId !== NO_SCENE;
}

const WRITING = ['since', 'title', 'text', 'picture', 'versions'] as const;

/** Whether a viewer gets a scene. Nothing in it reaches anyone who does not. */
export function seesScene(sceneId: string, viewer: Viewer, records: Lookup): boolean {
  if (viewer.role === 'gm') return true;
  return sceneShownTo(viewer, records) === sceneId && isOpenTo(viewer, 'galleryStage', records);
}

/** Whether a card is on the stage of a viewer's scene. It may still be kept from them. */
export function isWith({ sceneId }: Pick<Card, 'sceneId'>, viewer: Viewer, records: Lookup): boolean {
  return sceneId === PINNED || sceneShownTo(viewer, records) === sceneId;
}

/** Whether a scene is the table's, or someone has been sent to it. */
export function isAttended({ table, records }: TablePlay, sceneId: string): boolean {
  return (
    table.shownSceneId === sceneId || onlookers(records).some((one) => sceneShownTo(one, records) === sceneId)
  );
}

export function isDealtTo(
  { hidden, seatIds }: { hidden: boolean; seatIds: string[] | null },
  { seatId }: Viewer,
): boolean {
  return !hidden && (seatIds?.includes(seatId ?? '') ?? true);
}

/** What is added to a writing here is for the GM alone, and is left out until it is first set. */
const sceneSchema = writingSchema.extend({
  type: z.literal('scene'),
  /** Markdown. */
  gmNotes: longText.exactOptional(),
  folder: storedNameField.exactOptional(),
  /** Its place in the GM's list, once it has been moved. Until then its place is `since`. */
  order: z.number().exactOptional(),
});

export const sceneRecord = defineRecord({
  type: 'scene',
  schema: sceneSchema,
  project(scene, viewer, records): Scene | null {
    if (!seesScene(scene.id, viewer, records)) return null;
    const { gmNotes, folder, order, versions } = scene;
    const writing = pick(scene, ...WRITING);
    if (viewer.role !== 'gm')
      return { ...writing, versions: versions.filter(({ key }) => key !== 'gmNotes') };
    return {
      ...writing,
      ...(gmNotes && { gmNotes }),
      ...(folder && { folder }),
      ...(order !== undefined && { order }),
    };
  },
  whileClosed: ({ gmNotes, ...scene }) => ({ ...scene, text: '', versions: [], partial: true }),
  references: ({ picture }) => ({ assets: picture === null ? [] : [picture] }),
  asPrep: (scene) => ({ ...scene, versions: [] }),
  undo: { name: ({ title }) => `the scene ${title}` },
});

const cardSchema = writingSchema.extend({
  type: z.literal('card'),
  sceneId: plainIdField,
  kind: cardKindSchema,
  authorId: idField(),
  hidden: z.boolean(),
  /** The only players who get it. Null is everyone. */
  seatIds: listField('readers', idField()).nullable(),
  clock: clockSchema.nullable(),
  trait: z.object({ name: storedNameField, rating: z.int().min(0).max(LIMITS.listItems) }).nullable(),
  /** The players who had this handout when they left its scene. It is set once the scene has been left. */
  keptBy: listField('readers', idField()).exactOptional(),
  /** The GM had hidden it, so a new group finds it hidden again. */
  wasHidden: z.literal(true).exactOptional(),
  /** It is a GM's copy of a player's card. */
  fromPlayers: z.literal(true).exactOptional(),
  /** What a GM's card said before a player first changed it. */
  prepared: writingSchema.pick({ title: true, text: true, picture: true }).exactOptional(),
});

/** What a player keeps of a handout once they have left its scene. It says nothing of that scene. */
export interface KeptHandout extends Pick<Writing, 'id' | 'since' | 'title' | 'text' | 'picture'> {
  type: 'handout';
}

function asKept(card: Card): KeptHandout {
  return { ...pick(card, 'since', 'title', 'text', 'picture'), type: 'handout' };
}

export const cardRecord = defineRecord({
  type: 'card',
  schema: cardSchema,
  project(card, viewer, records): SeenCard | KeptHandout | null {
    const { keptBy } = card;
    const fields = pick(
      card,
      ...WRITING,
      'sceneId',
      'kind',
      'authorId',
      'hidden',
      'seatIds',
      'clock',
      'trait',
    );
    // A pinned card is sent as a card of whichever scene its viewer is in, so a program need not know of pins.
    const whole: SeenCard =
      card.sceneId === PINNED
        ? { ...fields, sceneId: sceneShownTo(viewer, records) ?? PINNED, pinned: true }
        : fields;
    if (viewer.role === 'gm') return { ...whole, ...(keptBy && { keptBy }) };
    if (!isDealtTo(card, viewer)) return null;
    if (isWith(card, viewer, records) && isOpenTo(viewer, 'galleryStage', records)) return whole;
    return keptBy?.includes(viewer.seatId ?? '') ? asKept(card) : null;
  },
  whileClosed(seen) {
    if (seen.type === 'card' && seen.pinned) return seen;
    const kept = seen.type === 'handout' ? seen : seen.keptBy && asKept(seen);
    return kept ? { ...kept, text: '', partial: true } : null;
  },
  references: ({ sceneId, picture, prepared }) => ({
    ...(hasScene({ sceneId }) && { needs: [sceneId], partOf: [sceneId] }),
    assets: [picture ?? [], prepared?.picture ?? []].flat(),
  }),
  asPrep({ keptBy, ...copy }, { records, newGm }) {
    if (copy.sceneId === NO_SCENE) return null;
    if (!newGm) return copy;
    const { wasHidden, prepared, ...card } = copy;
    if (!isByGm(records, card) || card.fromPlayers) return null;
    return {
      ...card,
      ...prepared,
      versions: [],
      authorId: newGm.seatId,
      // One that was for chosen players, or that would be on the stage from the start, waits for the GM.
      hidden: card.hidden || wasHidden === true || card.seatIds !== null || card.sceneId === PINNED,
      seatIds: null,
      clock: card.clock && { ...card.clock, filled: 0 },
    };
  },
  undo: { name: ({ kind, title }) => `the ${kind} ${title}` },
});

export type Writing = z.infer<typeof writingSchema>;
export type Scene = z.infer<typeof sceneSchema>;
export type Card = z.infer<typeof cardSchema>;
export type SeenCard = Card & { pinned?: true };
export type CardClock = z.infer<typeof clockSchema>;
export type CardTrait = z.infer<typeof cardTraitSchema>;
export type TextKey = z.infer<typeof textKeySchema>;

export function textOf(writing: Pick<Scene, TextKey>, key: TextKey): string {
  return writing[key] ?? '';
}

/** Marks what is made from a player's card, so that it is not taken for the GM's prep. */
export function markIfPlayers(card: Card, records: Lookup): { fromPlayers?: true } {
  return card.fromPlayers || !isByGm(records, card) ? { fromPlayers: true } : {};
}

/** A card that the actor has changed, with what a new group will need of how it was. */
export function keepingPrep(
  { actor, records }: TablePlay,
  before: Card,
  { wasHidden, ...after }: Card,
): Card {
  const { title, text, picture } = before;
  const isFirstByPlayer =
    actor.role !== 'gm' &&
    !before.prepared &&
    isByGm(records, before) &&
    (after.title !== title || after.text !== text || after.picture !== picture);
  return {
    ...after,
    ...(!after.hidden && (before.hidden || wasHidden) && { wasHidden: true }),
    ...(isFirstByPlayer && { prepared: { title, text, picture } }),
  };
}

/** Something on the stage that the actor can see. A secret one and a deleted one get the same refusal. */
export function onStage<Stored extends StoredRecord>(
  play: TablePlay,
  type: RecordType<Stored>,
  id: string,
): Stored {
  const record = play.records.find(type, id);
  // A handout that is only kept is sent as another type, and can be read but not changed.
  return record && play.game.project(record, play.actor, play.records)?.type === record.type
    ? record
    : refuse(`That ${type.type} is no longer on the stage.`, 'not-found');
}

/** An undo puts records back one by one, and the scene of one may have been deleted or hidden since. */
export function requireSceneOf(play: TablePlay, record: StoredRecord & { sceneId: string }): void {
  if (hasScene(record) && !play.records.find(sceneRecord, record.sceneId))
    refuse('Its scene has been deleted since. Undo the later change first.');
  onStage(play, play.game.recordKind(record.type), record.id);
}
