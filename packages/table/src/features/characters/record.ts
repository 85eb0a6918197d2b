import {
  attempt,
  controls,
  fieldsOf,
  isSecret,
  profileSchema,
  read,
  refuse,
  setHidden,
  type Blueprint,
  type Character,
  type Figure,
  type GameSystem,
  type Profile,
  type Viewer,
} from '@offcuff/rules';
import { optionsOf } from '../../core/definition';
import type { TablePlay } from '../../core/play';
import {
  defineRecord,
  pick,
  plainIdField,
  readStored,
  stringsIn,
  type Lookup,
  type PrepContext,
  type RecordType,
  type StoredRecord,
} from '../../core/record';
import { copyOf } from '../../core/records';
import { isSameData } from '../../core/same-data';
import { isOpenTo, sceneShownTo, seatRecord } from '../../core/table';
import { VERSION_FIELDS } from '../../core/upgrades';

/** Longer notes are sent only to someone who has the sheet open. */
const SHORT_NOTES = 200;
const PROFILE_FIELDS = [...Object.keys(profileSchema.shape), ...VERSION_FIELDS];

/** A character is stored flat: its profile's fields, and beside them the game's sheet. */
function split(character: object): { profile: object; sheet: object } {
  const fields = Object.entries(character);
  return {
    profile: Object.fromEntries(fields.filter(([key]) => PROFILE_FIELDS.includes(key))),
    sheet: Object.fromEntries(fields.filter(([key]) => !PROFILE_FIELDS.includes(key))),
  };
}

export function requireDistinctFields({ info, characters }: GameSystem): void {
  const clash = fieldsOf(characters.sheet).find((field) => PROFILE_FIELDS.includes(field));
  if (clash)
    throw new Error(`A sheet of ${info.name} cannot have the field “${clash}”, which every character has`);
}

/** The whole character, or a refusal that says which part of it is not valid. */
export function validCharacter({ characters }: GameSystem, character: Character): Character {
  return { ...read(profileSchema, character), ...read(characters.sheet, character) };
}

/** A scene's foe is as good as hidden to anyone who is not in that scene. */
export function isElsewhere({ sceneId }: Profile, viewer: Viewer, records: Lookup): boolean {
  return sceneId !== undefined && viewer.role !== 'gm' && sceneId !== sceneShownTo(viewer, records);
}

/** Reads records as if the foes of other scenes than a viewer's were hidden, for code that masks hidden foes. */
export function fromSceneOf(viewer: Viewer, records: Lookup): Lookup {
  return {
    find<Stored extends StoredRecord>(type: RecordType<Stored>, id: string): Stored | undefined {
      const found = records.find(type, id);
      return characterRecord.is(found) && isElsewhere(found, viewer, records)
        ? { ...found, hidden: true }
        : found;
    },
  };
}

function foeAsPrep(character: Character, { system, records, newGm }: PrepContext): Character | null {
  if (newGm && character.side !== 'foe') return null;
  const options = optionsOf(records);
  const { met, ...foe }: Character = { ...copyOf(character), conditions: [] };
  system.characters.refresh(foe, options);
  system.characters.mend(foe, options);
  if (!newGm) return foe;
  if (foe.wasHidden) setHidden(foe, true);
  // A foe of the whole table may be brought to another without the token that would be seen.
  if (foe.sceneId === undefined) delete foe.unseen;
  return {
    ...foe,
    status: foe.status === 'shelved' ? 'shelved' : 'active',
    away: false,
    ownerId: null,
    notes: foe.ownerId === null ? foe.notes : '',
  };
}

/** A character as the GM has set it, with what sight has made of `source`. */
function withSightOf({ unseen, met, ...character }: Character, source?: Character): Character {
  const hidden = unseen?.hidden ?? character.hidden;
  return {
    ...character,
    ...(source?.unseen ? { hidden: true, unseen: { hidden } } : { hidden }),
    ...(source?.met && { met: true }),
  };
}

export const characterRecord = defineRecord({
  type: 'character',
  schema: profileSchema.extend({ id: plainIdField }),
  // A sheet of version 1 may have conditions of its own, which are kept.
  upgrades: [(character: object): object => ({ conditions: [], ...character })],
  gameUpgrades: (_character, { system }) =>
    system.characters.upgrades?.map((upgrade) => (stored: object): object => {
      const { profile, sheet } = split(stored);
      return { ...profile, ...(upgrade(sheet as never) as object) };
    }),
  project(character, viewer, records, { system }): Character | Figure | null {
    const gm = viewer.role === 'gm';
    if ((!gm && isSecret(character)) || isElsewhere(character, viewer, records)) return null;
    const plays = controls(viewer, character);
    const face = pick(character, 'since', 'name', 'side', 'status', 'portrait', 'conditions');
    if (!plays && (character.numbersHidden || !isOpenTo(viewer, 'gallerySheets', records)))
      return { ...face, type: 'figure', down: system.characters.isDown(character, optionsOf(records)) };
    return {
      ...face,
      ...pick(
        character,
        'pronouns',
        'ownerId',
        'problems',
        'holdUp',
        'away',
        'hidden',
        'numbersHidden',
        'possessions',
      ),
      ...(gm && character.sceneId !== undefined && { sceneId: character.sceneId }),
      ...(gm && character.unseen && { unseen: character.unseen }),
      notes: plays ? character.notes : '',
      gmNotes: gm ? character.gmNotes : '',
      ...split(character).sheet,
    };
  },
  whileClosed: (seen) =>
    seen.type === 'character' && seen.notes.length + seen.gmNotes.length > SHORT_NOTES
      ? { ...seen, notes: '', gmNotes: '', partial: true }
      : seen,
  references: (character) => ({
    needs: stringsIn([character.sceneId, split(character).sheet]),
    partOf: character.sceneId === undefined ? [] : [character.sceneId],
    assets: character.portrait === null ? [] : [character.portrait],
  }),
  undo: {
    name: ({ name }) => `${name}’s sheet`,
    ownerOf: ({ ownerId }) => ownerId,
    restored: (character, records) =>
      character.ownerId && !records.find(seatRecord, character.ownerId)
        ? { ...character, ownerId: null }
        : character,
    withDerived: withSightOf,
    isSound(character, records, { system }) {
      const mended = copyOf(character);
      system.characters.mend(mended, optionsOf(records));
      return isSameData(mended, character) && !attempt(() => validCharacter(system, character)).refusal;
    },
  },
  asPrep: foeAsPrep,
  imported: (profile, { system, input }) => ({ ...profile, ...readStored(system.characters.sheet, input) }),
});

export function newProfile(
  play: TablePlay,
  { name, pronouns }: Pick<Profile, 'name' | 'pronouns'>,
  side: Profile['side'],
): Profile {
  const gm = play.actor.role === 'gm';
  if (side === 'foe' && !gm) refuse('Only the GM can make foes.', 'forbidden');
  return {
    id: play.newId(),
    type: 'character',
    since: play.seq,
    name,
    pronouns,
    side,
    ownerId: gm ? null : play.actor.seatId,
    status: 'active',
    problems: [],
    holdUp: '',
    away: false,
    hidden: false,
    numbersHidden: false,
    portrait: null,
    notes: '',
    gmNotes: '',
    possessions: [],
    conditions: [],
  };
}

/** Puts a new character on the table. One that breaks the creation rules is a draft. */
export function buildCharacter(play: TablePlay, blueprint: Blueprint, side: Profile['side']): Character {
  const { characters } = play.game.system;
  const profile = newProfile(play, blueprint, side);
  const problems = side === 'foe' ? [] : characters.problems(blueprint.plan, play.options);
  const status = problems.length > 0 ? 'draft' : 'active';
  const character: Character = { ...profile, status, problems, ...characters.build(play, blueprint.plan) };
  play.records.put(characterRecord, character);
  return character;
}
