import type * as z from 'zod';
import type { NamedNumber } from '../dice/notation/values';
import type { FoeColumnsAt } from '../foe-rows/columns';
import type { OddsQuery } from '../odds/query';
import type { Character, Fact } from './character';
import type { Command } from './command';
import type { EntryKind } from './entry';
import type { Game } from './game';
import type { OptionSpecs } from './options';
import type { Play } from './play';
import type { PromptKind } from './prompt';
import type { RollRules } from './roll-rules';
import type { Upgrade } from './upgrade';
import type { Viewer } from './viewer';

/** What the home page and the first minute at a table say about a game. */
export interface GameInfo {
  id: string;
  name: string;
  feel: string;
  rolls: string;
  primer: readonly [string, string, string];
  credit: { text: string; url?: string };
}

/** For a game whose sheets refer to things that each table has its own list of. */
export interface Travel<G extends Game = Game> {
  /** What a character's file must carry beside the sheet. */
  pack(sheet: G['sheet'], board: G['board']): unknown;
  /** Fits a sheet from a file to this table. The luggage has not been checked. */
  unpack(play: Play<G>, sheet: G['sheet'], luggage: unknown): void;
}

export interface CharacterRules<G extends Game = Game> {
  sheet: z.ZodType<G['sheet']>;
  /** Each turns a sheet of one stored version into the next. */
  upgrades?: readonly Upgrade[];
  plan: z.ZodType<G['plan']>;
  build(play: Play<G>, plan: G['plan']): G['sheet'];
  /** The plan that comes closest to a sheet, without what has happened to it in play. */
  planOf(sheet: G['sheet'], options: G['options']): G['plan'];
  /** Where a plan breaks the creation rules, in words. Foes are not held to them. */
  problems(plan: G['plan'], options: G['options']): string[];
  /** What the GM must agree to in a plan that is otherwise sound. */
  needsApproval?(plan: G['plan']): string[];
  facts(sheet: G['sheet'], options: G['options']): Fact[];
  /** What a free roll can add by name, as in `2d6 + @Grit`. Browsers call it too, so it must use no schema. */
  numbers?(sheet: G['sheet'], table: Pick<G, 'options' | 'board'>): NamedNumber[];
  /** Where a player may use `character.set`, `add` and `remove` on their own sheet. `*` is any item of a list. */
  playerPaths: readonly string[];
  /** Brings a sheet back within its own limits. After an edit by hand, `before` tells what is new, which it may refuse. */
  mend(sheet: G['sheet'], options: G['options'], before?: G['sheet']): void;
  travel?: Travel<G>;
  /** What a spreadsheet of foes can say, beside their names, numbers and notes. */
  foeColumns?(...table: Parameters<FoeColumnsAt<G>>): ReturnType<FoeColumnsAt<G>>;
  /** Makes a copy of a foe as good as new. */
  refresh(sheet: G['sheet'], options: G['options']): void;
  /** The harm that a character still carries when a game session ends, each in a few words. */
  lastingHarm?(sheet: G['sheet'], options: G['options']): string[];
  /** Beaten, defeated or dead. */
  isDown(sheet: G['sheet'], options: G['options']): boolean;
}

export interface BoardRules<G extends Game = Game> {
  schema: z.ZodType<G['board']>;
  upgrades?: readonly Upgrade[];
  initial: G['board'];
  /** The board as a player or spectator may see it. */
  project(
    board: G['board'],
    viewer: Viewer,
    character: (id: string) => Character<G['sheet']> | undefined,
  ): G['board'];
  /** The fields of it that a new group starts with, such as the GM's own lists. Without this, they start with `initial`. */
  asPrep?(board: G['board']): object;
  /** Whom the fight is waiting for, if there is one. */
  turn?(board: G['board']): Turn | undefined;
}

export interface Turn {
  round: number;
  characterIds: string[];
}

export interface GameSystem<G extends Game = Game> {
  info: GameInfo;
  options: OptionSpecs;
  /** For a game that each table defines. It refuses a faulty definition, and a sound one is the table's options. */
  readDefinition?(given: unknown): G['options'] & { name: string };
  /** The shape of what `readDefinition` takes, for the API's description. */
  definition?: z.ZodType;
  characters: CharacterRules<G>;
  board: BoardRules<G>;
  rolls: RollRules<G>;
  /** Set where a card on the stage can carry a rated trait, to be rolled against. */
  cardTrait?: { highest: number };
  /** What `POST /api/odds` can be asked about this game. */
  odds: readonly OddsQuery[];
  commands: readonly Command<Play<G>>[];
  prompts: readonly PromptKind<Play<G>>[];
  entries: readonly EntryKind[];
  /** Runs after every game action and edit, to move play on. It must do nothing if run again. */
  tidy?(play: Play<G>): void;
  sessionStarted?(play: Play<G>): void;
  sessionEnded?(play: Play<G>): void;
}
