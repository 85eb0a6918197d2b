export * from './core/commit';
export * from './core/decide';
export { definitionRecord } from './core/definition';
export { diceId, type Chance } from './core/dice';
export { BLIND_ROLL } from './core/entry-forms';
export * from './core/difference';
export * from './core/envelope';
export * from './core/folding';
export * from './core/assets';
export { linkById } from './core/links-by-id';
export * from './core/log';
export type { Context, TablePlay } from './core/play';
export { defineRecord, pick, readStored, type StoredRecord } from './core/record';
export * from './core/record-map';
export * from './core/records';
export { defineFeature, type Feature } from './core/rulebook';
export * from './core/same-data';
export * from './core/secret-passages';
export * from './core/settings';
export * from './core/table';
export * from './core/texts';
export { amendedSeqs, familyOf, replayStart } from './core/undo/timeline';
export { upgradeCommit, upgradeEntry, upgradeForm, upgradeRecord } from './core/upgrades';
export * from './core/view';
export * from './dice-free';
export * from './features/archives/audit';
export * from './features/archives/contents';
export * from './features/archives/import';
export * from './features/archives/reading';
export * from './features/archives/version';
export { characterFile, type CharacterFile } from './features/character-files/index';
export type { Review } from './features/characters/review';
export * from './features/discord/news';
export * from './features/discord/status';
export * from './features/discord/text';
export * from './features/index';
export * from './features/journal/importing';
export * from './features/journal/journal-view';
export * from './features/journal/link-targets';
export * from './features/journal/links';
export { recapWithLinkWords } from './features/journal/links-as-words';
export { hunksBetween, mergeEdits, wordsOf } from './features/journal/merge';
export { editToSend } from './features/journal/edit-to-send';
export * from './features/journal/note-files';
export * from './features/journal/page';
export { asReadBy } from './features/journal/reading';
export { recapPageOf } from './features/journal/recap-page';
export * from './features/journal/saving';
export * from './features/log/csv';
export * from './features/log/recap';
export * from './features/log/search';
export type { Drawing } from './features/maps/drawings';
export type { Area, Grid, Mark } from './features/maps/fields';
export { fogId, isUnderFog, type Fog } from './features/maps/fog';
export { PER_CELL, titleFromName } from './features/maps/file-name';
export { clearOf } from './features/maps/fog-mask';
export * from './features/maps/geometry';
export {
  mapId,
  mapRecord,
  type SceneMap,
  type Scenery,
  type TileLevel,
  type Tiling,
} from './features/maps/map';
export * from './features/maps/mark-line';
export * from './features/maps/mask';
export * from './features/maps/sight/barriers';
export * from './features/maps/sight/floor-plan';
export * from './features/maps/sight/in-sight';
export * from './features/maps/sight/layout';
export * from './features/maps/sight/line-of-sight';
export { unpacked } from './features/maps/sight/packed-mask';
export { unpackedWalls } from './features/maps/sight/packed-walls';
export { shownTo, type Explored } from './features/maps/sight/seen';
export * from './features/maps/sight/shown';
export type { Door, Light, Wall, Walls } from './features/maps/sight/walls';
export * from './features/maps/sight/watchers';
export * from './features/maps/signals';
export type { Token } from './features/maps/token-record';
export * from './features/maps/upload';
export * from './features/prep/bringing';
export * from './features/prep/prep';
export type { SeenPrompt } from './features/prompts/record';
export type { RandomTableRecord } from './features/random-tables/commands';
export type { RollCard } from './features/rolls/card';
export { ADJUSTMENT } from './features/rolls/correction';
export type { Approval, CalledRoll, Defence } from './features/rolls/steps';
export type {
  Card,
  CardClock,
  CardTrait,
  Scene,
  SeenCard,
  TextKey,
  Writing,
} from './features/scenes/records';
export { textOf } from './features/scenes/records';
export * from './features/scenes/order';
export { STAGE_CLEARED } from './features/scenes/scenes';
export { baseOf } from './features/scenes/writing';
export * from './features/seats/admit';
export * from './features/seats/credentials';
export * from './features/seats/expiry';
export * from './features/seats/held-seat';
export * from './features/seats/invitation';
export * from './features/seats/links';
export * from './features/seats/open-table';
export * from './features/seats/passphrase';
export * from './features/seats/requests';
export * from './features/seats/tokens';
export * from './features/seats/transfer';
export { addSound, requireSoundPlace } from './features/sound/library';
export * from './features/sound/listening';
export {
  MOST_SEEK_POINTS,
  soundRecord,
  soundtrackId,
  type HeardSound,
  type SeekTable,
  type SoundFormat,
} from './features/sound/records';
export * from './features/sound/timing';
export { rulebookOf, type TableRulebook as Rulebook } from './game-play';
export * from './hosting';
export * from './packed-update';
export * from './throws';
export type * from './wire';
