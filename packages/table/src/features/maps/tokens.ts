import {
  LIMITS,
  clamp,
  defineCommand,
  idField,
  nameField,
  read,
  refuse,
  type Character,
} from '@offcuff/rules';
import * as z from 'zod';
import { requireUsableAsset } from '../../core/assets';
import type { TablePlay } from '../../core/play';
import { copyFoe, hasSight, inScene, noteArrival, putInScene, setFoeSecrecy } from '../characters/foes';
import { characterRecord } from '../characters/record';
import { isAttended, onStage } from '../scenes/records';
import { pointSchema, tokenSizeField } from './fields';
import { isFogged } from './fog';
import type { Point } from './geometry';
import { mapOf } from './map';
import { requireBesideParty, requireWay } from './sight/walking';
import { watcherOf } from './sight/watchers';
import { noteField, tokenRecord, type Token } from './token-record';

export function requireOwn(play: TablePlay, { characterId }: Token): void {
  if (characterId !== null) play.ownCharacter(characterId);
  else if (play.actor.role !== 'gm') refuse('Only the GM can move a marker.', 'forbidden');
}

export function ownToken(play: TablePlay, id: string): Token {
  const token = onStage(play, tokenRecord, id);
  requireOwn(play, token);
  return token;
}

export const tokenIdsField = z.array(idField()).min(1).max(LIMITS.stage.selection);
export const movesField = z
  .array(pointSchema.extend({ tokenId: idField() }))
  .min(1)
  .max(LIMITS.stage.selection, `At most ${LIMITS.stage.selection} tokens can move at once.`);

/** A token stays on its map, where nobody can lose it. Whichever command moves a player's token, walls stop it here. */
export function putAt(play: TablePlay, token: Token, { x, y }: Point, around = false): void {
  const map = mapOf(play, token.sceneId);
  const to = { x: clamp(x, 0, map.width), y: clamp(y, 0, map.height) };
  const from = play.records.find(tokenRecord, token.id);
  if (from) requireWay(play, map, from, to, around);
  else requireBesideParty(play, map, to);
  play.records.put(tokenRecord, { ...token, ...to });
}

/** A token of more than one cell reaches farther doors, and sees more of the dark. */
export function requireNoGrowth(play: TablePlay, before: Token, { size }: Token): void {
  if (size > Math.max(1, before.size) && watcherOf(play.actor, mapOf(play, before.sceneId)) !== undefined)
    refuse('Only the GM can make a token larger while sight is on.', 'forbidden');
}

function newToken(play: TablePlay, sceneId: string, characterId: string | null): Token {
  const id = play.newId();
  return {
    id,
    type: 'token',
    since: play.seq,
    sceneId,
    characterId,
    label: '',
    x: 0,
    y: 0,
    size: 1,
    hidden: false,
    picture: null,
    gmNotes: '',
    light: 0,
  };
}

/** What the party can see is worked out only after a command, so with sight on nobody counts as in view yet. */
export function isConcealed(play: TablePlay, characterId: string, sceneId: string): boolean {
  const token = play.records.inScene(tokenRecord, sceneId).find((one) => one.characterId === characterId);
  return hasSight(play, sceneId) || (token !== undefined && isFogged(play.records, sceneId, token));
}

/** A foe that is put where players cannot see starts hidden, or the list of foes would give it away. */
function freshFoe(play: TablePlay, model: Character, sceneId: string, at: Point): Character {
  const shown = model.sceneId === undefined ? sceneId === play.table.shownSceneId : isAttended(play, sceneId);
  const hidden = model.unseen?.hidden ?? model.hidden;
  const foe = copyFoe(
    play,
    { ...model, hidden: hidden || !shown || isFogged(play.records, sceneId, at) },
    'active',
  );
  // With sight on, it appears when it is seen, which may be at once.
  if (mapOf(play, sceneId).sight.mode !== 'off') {
    play.records.put(characterRecord, { ...foe, hidden: true, unseen: { hidden } });
    return play.character(foe.id);
  }
  noteArrival(play, foe);
  return foe;
}

/** The character to put on a scene's map. A foe of another scene moves to this one. */
function broughtTo(
  play: TablePlay,
  chosen: Character,
  sceneId: string,
  at: Point,
  staysInScene: boolean,
): Character {
  if (chosen.status === 'shelved')
    return freshFoe(play, inScene(play, chosen, staysInScene ? sceneId : null), sceneId, at);
  return (chosen.sceneId ?? sceneId) === sceneId ? chosen : putInScene(play, chosen, sceneId);
}

const placingSchema = pointSchema.extend({ characterId: idField() });

function placeAll(
  play: TablePlay,
  sceneId: string,
  places: z.infer<typeof placingSchema>[],
  staysInScene: boolean,
): void {
  mapOf(play, sceneId);
  const placed = new Map(play.records.inScene(tokenRecord, sceneId).map((one) => [one.characterId, one]));
  for (const { characterId, ...at } of places) {
    const chosen = play.ownCharacter(characterId);
    const { id } = broughtTo(play, chosen, sceneId, at, staysInScene);
    const token = placed.get(id) ?? newToken(play, sceneId, id);
    placed.set(id, token);
    putAt(play, token, at);
  }
}

export const placeToken = defineCommand({
  type: 'token.place',
  summary: 'Put a character on a map, or move it there. A foe from the bestiary is copied into play first.',
  who: 'seated',
  undoTool: 'map',
  input: pointSchema.extend({ sceneId: idField(), characterId: idField() }),
  run(play: TablePlay, { sceneId, ...place }) {
    placeAll(play, sceneId, [place], false);
  },
});

export const placeGroup = defineCommand({
  type: 'token.placeGroup',
  summary:
    'Put several characters on a map, in one step that is undone as one. A foe from the bestiary stays in that scene.',
  who: 'seated',
  undoTool: 'map',
  input: z.object({
    sceneId: idField(),
    places: z
      .array(placingSchema)
      .min(1)
      .max(LIMITS.stage.selection, `At most ${LIMITS.stage.selection} tokens can be placed at once.`),
  }),
  run(play: TablePlay, { sceneId, places }) {
    placeAll(play, sceneId, places, true);
  },
});

function storedLabel(play: TablePlay, typed: string): string {
  return read(nameField('A label'), play.withLinksById(typed));
}

export const placeMarker = defineCommand({
  type: 'token.mark',
  summary: 'Put a marker on a map: a token with a label and no sheet. Only GMs are sent its `gmNotes`.',
  who: 'gm',
  undoTool: 'map',
  input: pointSchema.extend({
    sceneId: idField(),
    label: nameField('A label'),
    hidden: z.boolean().default(false),
    size: tokenSizeField.default(1),
    picture: idField().nullable().default(null),
    gmNotes: noteField.default(''),
  }),
  run(play: TablePlay, { sceneId, x, y, label, ...rest }) {
    const details = { ...rest, label: storedLabel(play, label) };
    requireUsableAsset(play, details.picture);
    putAt(play, { ...newToken(play, sceneId, null), ...details }, { x, y });
  },
});

export const setMarker = defineCommand({
  type: 'token.set',
  summary: 'Change a marker’s label, its picture or the GM’s notes on it.',
  who: 'gm',
  undoTool: 'map',
  input: z.object({
    tokenId: idField(),
    label: nameField('A label').optional(),
    picture: idField().nullable().optional(),
    gmNotes: noteField.optional(),
  }),
  run(play: TablePlay, { tokenId, ...wanted }) {
    const token = ownToken(play, tokenId);
    if (token.characterId !== null) refuse('That token is a character’s. Change it on their sheet.');
    const { picture = token.picture, gmNotes = token.gmNotes } = wanted;
    const label = wanted.label === undefined ? token.label : storedLabel(play, wanted.label);
    requireUsableAsset(play, picture);
    play.records.put(tokenRecord, { ...token, label, picture, gmNotes });
  },
});

export const moveTokens = defineCommand({
  type: 'token.move',
  summary:
    'Move tokens, by their centres. A player can move only their own, and with sight on, walls stop them.',
  who: 'seated',
  undoTool: 'map',
  input: z.object({
    moves: movesField,
    around: z
      .boolean()
      .default(false)
      .describe('Go round walls, over explored ground, if the straight way is blocked.'),
  }),
  run(play: TablePlay, { moves, around }) {
    // Every one is checked before any moves.
    const checked = moves.map((move) => ({ token: ownToken(play, move.tokenId), move }));
    for (const { token, move } of checked) putAt(play, token, move, around);
  },
});

export const resizeTokens = defineCommand({
  type: 'token.resize',
  summary: 'Set how many cells across tokens are, and where their centres then lie.',
  who: 'seated',
  undoTool: 'map',
  input: z.object({ size: tokenSizeField, moves: movesField }),
  run(play: TablePlay, { size, moves }) {
    for (const move of moves) {
      const token = ownToken(play, move.tokenId);
      const resized = { ...token, size };
      putAt(play, resized, move);
      requireNoGrowth(play, token, resized);
    }
  },
});

export const duplicateTokens = defineCommand({
  type: 'token.duplicate',
  summary: 'Put copies of tokens at new places. A foe’s copy gets an unharmed sheet of its own.',
  who: 'gm',
  undoTool: 'map',
  input: z.object({ moves: movesField }),
  run(play: TablePlay, { moves }) {
    for (const move of moves) {
      const token = ownToken(play, move.tokenId);
      const model = token.characterId === null ? undefined : play.character(token.characterId);
      if (model?.side === 'party')
        refuse(`There is only one ${model.name}. Foes and markers can be duplicated.`);
      const characterId = model ? freshFoe(play, model, token.sceneId, move).id : null;
      putAt(play, { ...token, id: play.newId(), since: play.seq, characterId }, move);
    }
  },
});

export const hideTokens = defineCommand({
  type: 'token.hide',
  summary: 'Hide or show tokens. A foe is hidden everywhere, the turn order included.',
  who: 'gm',
  undo: 'action',
  undoTool: 'map',
  input: z.object({ tokenIds: tokenIdsField, hidden: z.boolean() }),
  run(play: TablePlay, { tokenIds, hidden }) {
    for (const token of tokenIds.map((id) => ownToken(play, id))) {
      const { wasHidden, ...marker } = token;
      if (token.characterId !== null) setFoeSecrecy(play, token.characterId, { hidden });
      else if (hidden !== token.hidden)
        play.records.put(tokenRecord, { ...marker, hidden, ...(!hidden && { wasHidden: true }) });
    }
  },
});

export const removeTokens = defineCommand({
  type: 'token.remove',
  summary: 'Take tokens off their map. Their characters stay in play.',
  who: 'seated',
  undoTool: 'map',
  input: z.object({ tokenIds: tokenIdsField }),
  run(play: TablePlay, { tokenIds }) {
    for (const { id } of tokenIds.map((one) => ownToken(play, one))) play.records.remove(id);
  },
});
