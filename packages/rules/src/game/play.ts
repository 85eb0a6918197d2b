import type { DiceSource } from '../dice/source';
import type { Beat } from './beat';
import type { Character, Profile } from './character';
import type { EntryKind, Visibility } from './entry';
import type { Game } from './game';
import type { Awaited, Prompt } from './prompt';
import type { RollCall, RollRequest } from './roll-request';
import type { Actor } from './viewer';

export interface Blueprint<G extends Game = Game> {
  name: string;
  pronouns: string;
  plan: G['plan'];
}

export interface LogOptions {
  /** `seated` leaves spectators out, and so do `chat`, `stage` and `journal` if the GM says so. A list of seats is a whisper. */
  readers?: Visibility | 'seated' | 'chat' | 'stage' | 'journal' | readonly string[];
  /** Files the entry under this character, and keeps it from the table if the character is hidden. */
  about?: Character;
  /** The ids of other characters that its words name, with no `mention`. A scene's foe keeps a line to that scene. */
  naming?: readonly (string | null)[];
}

export interface NoteOptions extends LogOptions {
  /** The GM stepped outside the rules. */
  overrule?: boolean;
  /** It is about the table and not the story, so a recap leaves it out. */
  aside?: true;
  /** It belongs in a recap, even if it cannot be undone. */
  story?: true;
  /** Puts its sentence in the outline of the game session. */
  beat?: Beat['kind'] | undefined;
  /** What the outline tells, where that is not simply its sentence. */
  beats?: Beat[];
  /** The id of a record, such as a handout, that a reader can open from the line. */
  opens?: string;
  /** The title of what it opens, if that is a page. A page's record is sent only once it is opened. */
  page?: string;
}

/** A game's half of trying a roll again. */
export interface Retry<G extends Game = Game> {
  /** Makes the second roll of the first, or refuses. */
  again(first: G['roll'], dice: DiceSource): G['roll'];
  /** Gives back what the first roll took between `before` and `after`, however `sheet` has changed since. */
  refund(sheet: G['sheet'], before: G['sheet'], after: G['sheet']): void;
}

/** The table during one command. Changes show at once here, and are kept only if the command is. */
export interface Play<G extends Game = Game> {
  readonly actor: Actor;
  readonly options: G['options'];
  readonly board: G['board'];
  readonly session: number;

  newId(): string;
  /** Dice with their own `purpose` stay the same in a replay, however many others are thrown before them. */
  dice(visibility: Visibility, purpose?: string): DiceSource;

  /** The seats that are not the GM's, connected or not. */
  players(): { id: string; name: string }[];
  characters(): Character<G['sheet']>[];
  findCharacter(id: string): Character<G['sheet']> | undefined;
  /** Refuses if it is gone. */
  character(id: string): Character<G['sheet']>;
  /** Refuses unless the actor can see it. */
  visibleCharacter(id: string): Character<G['sheet']>;
  /** Refuses unless the actor plays it. */
  ownCharacter(id: string): Character<G['sheet']>;

  /** A character that breaks the creation rules is made as a draft. */
  createCharacter(blueprint: Blueprint<G>, side: Profile['side']): Character<G['sheet']>;

  /** Each hands a copy to change. */
  edit(characterId: string, change: (character: Character<G['sheet']>) => void): void;
  editBoard(change: (board: G['board']) => void): void;
  /** Replaces the definition of a game that has one. */
  define(definition: G['options'] & { name: string }): void;

  log<Data>(kind: EntryKind<Data>, data: Data, options?: LogOptions): void;
  note(text: string, options?: NoteOptions): void;

  /** Makes this command part of the actor's own action that its `needs` names, so that it is undone with it. */
  followOn(): void;

  /** Rolls for a character now, with no approval and no defence asked for. */
  roll(request: RollRequest<G>): void;
  /**
   * Tries again the roll that the command's `entryId` names: refunds what it cost and closes its prompts,
   * then logs and settles the second roll.
   */
  reroll(retry: Retry<G>, faces?: number[]): void;
  /** Gives a character's player a prompt with the composer filled in. Unless it `stacks`, not the same one twice. */
  callForRoll(call: RollCall<G>, options?: { stacks: boolean }): void;

  ask<Data>(kind: PromptName<Data>, waitsFor: Awaited, data: NoInfer<Data>): void;

  prompts<Data>(kind: PromptName<Data>): Prompt<Data>[];
}

/** Enough of a prompt kind to find it and to type its data. */
export interface PromptName<Data> {
  kind: string;
  title(data: Data): string;
}
