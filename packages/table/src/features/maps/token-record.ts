import { LIMITS, controls, idField, isSecret, textField, type Viewer } from '@offcuff/rules';
import * as z from 'zod';
import { withLinksAsWords } from '../../core/links-by-id';
import {
  countField,
  defineRecord,
  pick,
  plainIdField,
  storedNameField,
  type Lookup,
} from '../../core/record';
import { characterRecord, isElsewhere } from '../characters/record';
import { seesScene } from '../scenes/records';
import { pointSchema, tokenLightField, tokenSizeField } from './fields';
import { isFogged } from './fog';
import { mapId, mapRecord, onMap, type SceneMap } from './map';
import { holds } from './mask';
import { shownTo, sightingOf } from './sight/seen';
import { seesThrough, watcherOf, type Watcher } from './sight/watchers';

export const noteField = textField('A note', LIMITS.note);

const tokenSchema = pointSchema.extend({
  id: plainIdField,
  type: z.literal('token'),
  sceneId: plainIdField,
  since: countField,
  /** Null for a marker, which has a label and no sheet. */
  characterId: idField().nullable(),
  label: storedNameField,
  /** Across, in cells. */
  size: tokenSizeField,
  /** For a marker. A character's token is hidden when the character is. */
  hidden: z.boolean(),
  /** The GM had hidden the marker, so a new group finds it hidden again. */
  wasHidden: z.literal(true).exactOptional(),
  /** A marker with a picture is drawn as that picture alone, like a piece of furniture. */
  picture: idField().nullable(),
  gmNotes: noteField,
  /** How many cells the light that it carries reaches. */
  light: tokenLightField,
});

export type Token = z.infer<typeof tokenSchema>;

/** `isInSight` says whether a watcher sees where the token is. By default that is where it was last put down. */
export function seesToken(
  token: Token,
  viewer: Viewer,
  records: Lookup,
  isInSight = (watcher: Watcher, _map: SceneMap): boolean =>
    sightingOf(records, token.id).seenBy.includes(watcher),
): boolean {
  if (viewer.role === 'gm') return true;
  if (!seesScene(token.sceneId, viewer, records)) return false;
  const character = token.characterId === null ? undefined : records.find(characterRecord, token.characterId);
  if (
    token.characterId === null
      ? token.hidden
      : !character || isSecret(character) || isElsewhere(character, viewer, records)
  )
    return false;
  if (character && controls(viewer, character)) return true;
  if (isFogged(records, token.sceneId, token)) return false;

  const map = records.find(mapRecord, mapId(token.sceneId));
  const watcher = watcherOf(viewer, map);
  if (
    !map ||
    watcher === undefined ||
    (character && seesThrough(watcher, character)) ||
    isInSight(watcher, map)
  )
    return true;
  // A prop is remembered along with the ground that it stands on.
  const shown = token.picture !== null && shownTo(viewer, map, records);
  return shown ? holds(shown, token) : false;
}

export const tokenRecord = defineRecord({
  type: 'token',
  schema: tokenSchema,
  upgrades: [(token: object): object => ({ ...token, picture: null, gmNotes: '', light: 0 })],
  project: (token, viewer, records) =>
    seesToken(token, viewer, records)
      ? {
          ...pick(
            token,
            'sceneId',
            'since',
            'characterId',
            'label',
            'x',
            'y',
            'size',
            'hidden',
            'picture',
            'light',
          ),
          gmNotes: viewer.role === 'gm' ? token.gmNotes : '',
        }
      : null,
  whileClosed: () => null,
  references(token) {
    // A token goes with its character, and so is never in the way of that character being undone.
    const { needs } = onMap(token);
    return {
      needs,
      partOf: token.characterId === null ? needs : [...needs, token.characterId],
      assets: token.picture === null ? [] : [token.picture],
    };
  },
  asPrep(token, { newGm }) {
    const { wasHidden, ...rest } = token;
    return newGm && wasHidden ? { ...rest, hidden: true } : token;
  },
  undo: {
    name({ characterId, label }, records) {
      if (characterId === null) return `the marker ${withLinksAsWords(label)}`;
      const character = records.find(characterRecord, characterId);
      return character ? `${character.name}’s token` : 'a token';
    },
  },
});
