import {
  beatsNaming,
  controls,
  defineCommand,
  idField,
  profileSchema,
  refuse,
  upgraded,
  versionAfter,
  type Character,
  type GameSystem,
  type Viewer,
} from '@offcuff/rules';
import * as z from 'zod';
import { requireUsableAsset } from '../../core/assets';
import type { TablePlay } from '../../core/play';
import { refuseIfThrown } from '../../core/record';
import { recordsOf, type TableState } from '../../core/records';
import { defineFeature } from '../../core/rulebook';
import { boardRecord } from '../board/index';
import { arrivalFields, copyFoe, inScene, nameInPlay, noteArrival } from '../characters/foes';
import { characterRecord, newProfile } from '../characters/record';
import { askForReview } from '../characters/review';

const KIND = 'offcuff-character';
/** A file states the oldest version that holds all of it, as an archive does. */
const NEWEST_VERSION = 2;

const headingSchema = z.object({ kind: z.literal(KIND), version: z.int(), system: z.string().max(100) });
const fileSchema = z.object({
  ...headingSchema.shape,
  ...profileSchema.pick({ name: true, pronouns: true, side: true, notes: true, possessions: true }).shape,
  sheet: z.unknown(),
  /** The version of the game's sheet, once there is more than one. */
  sheetVersion: z.int().optional(),
  /** What the sheet needs of its table's own lists. */
  luggage: z.unknown().optional(),
});

/** A file keeps a character's conditions in its sheet, where not every older file has them. */
const conditionsSchema = z.object({ conditions: profileSchema.shape.conditions.default([]) });

export type CharacterFile = z.infer<typeof fileSchema>;

/** In 0.1.0 only GRIM had conditions, and that release drops any other game's without a word. */
export function areLostOnFirstRelease(system: string, conditions: readonly unknown[]): boolean {
  return conditions.length > 0 && system !== 'grim';
}

/** A character as its player or the GM can take it away, with the id of its portrait. The GM's notes stay behind. */
export function characterFile(
  state: TableState,
  { info, characters }: GameSystem,
  viewer: Viewer,
  characterId: string,
): { file: CharacterFile; portraitId: string | null } {
  const records = recordsOf(state);
  const character = records.find(characterRecord, characterId);
  if (!character || !controls(viewer, character)) refuse('You do not play any such character.', 'not-found');
  const { name, pronouns, side, notes, possessions } = character;
  const sheet = characters.sheet.parse(character);
  const luggage = characters.travel?.pack(sheet, records.get(boardRecord, 'board').board);
  const file = {
    kind: KIND,
    version: areLostOnFirstRelease(info.id, character.conditions) ? 2 : 1,
    system: info.id,
    name,
    pronouns,
    side,
    notes,
    possessions,
    sheet: { ...sheet, conditions: character.conditions },
    sheetVersion: versionAfter(characters.upgrades),
    luggage,
  } as const;
  return { file, portraitId: character.portrait };
}

function readFilePart<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const { success, data, error } = schema.safeParse(given);
  if (success) return data;
  const { message = '', path = [] } = error.issues[0] ?? {};
  const place = path
    .map((step) => (typeof step === 'number' ? `number ${step + 1}` : String(step)))
    .join(', ');
  // Our own messages are whole sentences, and zod's are not for people.
  const fault = message.endsWith('.')
    ? message
    : `Its ${place ? `“${place}”` : 'sheet'} is missing, or is not what Offcuff saved.`;
  return refuse(`That character file is damaged. ${fault}`, 'invalid');
}

function readFile({ info }: GameSystem, given: unknown): CharacterFile {
  if (!headingSchema.pick({ kind: true }).safeParse(given).success)
    refuse('That is not a character file from Offcuff.', 'invalid');
  const heading = readFilePart(headingSchema, given);
  if (heading.version > NEWEST_VERSION)
    refuse('That character was saved by a newer Offcuff. Update this one first.', 'invalid');
  if (heading.system !== info.id)
    refuse(
      `That character is for another game, ${heading.system}, and this table plays ${info.name}.`,
      'invalid',
    );
  return readFilePart(fileSchema, given);
}

function upgradedSheet(
  { characters }: GameSystem,
  { sheet, sheetVersion }: Pick<CharacterFile, 'sheet' | 'sheetVersion'>,
): unknown {
  return refuseIfThrown('That character file is damaged. Its sheet is not what Offcuff saved.', () =>
    upgraded(sheet, sheetVersion, characters.upgrades),
  );
}

/** Everything in a list is found by its id, so two with one id would be one. */
function requireDistinctIds(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  const ids = Array.isArray(value) ? value.flatMap((item: { id?: unknown } | null) => item?.id ?? []) : [];
  if (new Set(ids).size < ids.length)
    refuse('That character file is damaged: it lists one thing twice.', 'invalid');
  Object.values(value).forEach(requireDistinctIds);
}

const importCharacter = defineCommand({
  type: 'character.import',
  summary:
    'Bring in a character from its `file`. A player’s waits for the GM, since it may have grown elsewhere.',
  who: 'seated',
  undo: 'action',
  input: z.object({
    file: z.unknown().optional(),
    portrait: idField().nullable().default(null),
    /** In place of the file’s own. */
    side: profileSchema.shape.side.optional(),
    ...arrivalFields,
  }),
  run(play: TablePlay, { file: given, portrait, side: chosenSide, count, hidden, numbersHidden, sceneId }) {
    const { characters } = play.game.system;
    const { name, pronouns, notes, possessions, ...file } = readFile(play.game.system, given);
    const side = chosenSide ?? file.side;
    if (side === 'party' && (hidden || numbersHidden || count > 1))
      refuse(`${name} would join the party, and only a foe can be hidden or copied.`, 'invalid');
    if (side === 'party' && sceneId !== null)
      refuse(`${name} would join the party, and only a foe stays in a scene.`, 'invalid');
    const sheet = readFilePart(characters.sheet, upgradedSheet(play.game.system, file));
    const { conditions } = readFilePart(conditionsSchema, file.sheet);
    requireDistinctIds([sheet, possessions, conditions]);
    requireUsableAsset(play, portrait);
    characters.travel?.unpack(play, sheet, file.luggage);
    characters.mend(sheet, play.options);
    const called = side === 'foe' ? nameInPlay(play, name, sceneId ?? undefined) : name;
    const character: Character = {
      ...inScene(play, newProfile(play, { name: called, pronouns }, side), sceneId),
      notes,
      possessions,
      conditions,
      portrait,
      hidden,
      numbersHidden,
      ...sheet,
    };
    play.records.put(characterRecord, character);
    const copies = Array.from({ length: count - 1 }, () => copyFoe(play, character, 'active'));
    if (side === 'foe') noteArrival(play, character, copies);
    else if (play.actor.role === 'gm')
      play.note(`${name} joined the party.`, {
        about: character,
        beats: beatsNaming('arrival', [character]),
      });
    else askForReview(play, character, ['This character comes from a file.']);
  },
});

export const characterFiles = defineFeature({ commands: [importCharacter] });
