import type {
  Blueprint,
  Character,
  EntryHeader,
  EntryOf,
  FoeColumnsAt,
  Game,
  GameInfo,
  Modifier,
  NamedNumber,
  OptionSpecs,
  Outcome,
  Proposal,
  RollOdds,
  Sight,
  Working,
} from '@offcuff/rules';
import type { CardTrait, RollCard, SeenPrompt } from '@offcuff/table';

import type { Component } from 'svelte';
import type { Rule } from '../features/reference/parse';
import type { AnyPredictors } from '../state/predictions';
import type { Table } from '../state/table.svelte';
import type { Composition } from '../state/ui-state.svelte';

/** This is what the home page shows of a game. `load` fetches the rest of the game's screens. */
export interface GameListing {
  info: GameInfo;
  /** A CSS colour. */
  accent: string;
  /** These dice are drawn on the game's card on the home page. The strong ones are highlighted. */
  sample: readonly { face: number; strong: boolean }[];
  load(): Promise<GameView>;
  /** Set for a game that needs a definition before a table opens. It loads the form that gets one. */
  start?: () => Promise<{ default: Component<StartProps> }>;
}

export interface StartProps {
  /** The definition that the table would open with. */
  game: unknown;
  /** `isFinal` says that the person is done here, and not only looking. */
  onchange: (game: unknown, isFinal: boolean) => void;
}

export interface RollPreview {
  dice: number;
  /** For the button: "4 dice", "2d6 + 3". */
  label: string;
  modifiers: Modifier[];
  /** Set where the dice may be other than that many d6. */
  mixed?: {
    dice: { sides: number; fate: boolean }[];
    /** It completes "Type the …", for real dice. */
    faces: string;
    /** The sides of the largest die that may be thrown. */
    mostSides: number;
  };
  /** The other side, where its dice are thrown with these and this person may know how many. */
  opposing?: { name: string; dice: number } | undefined;
  /** Why it cannot be rolled. */
  problem?: string;
}

export interface Preset<G extends Game = Game> extends Blueprint<G> {
  /** This line describes the preset in a list. */
  gist: string;
}

type DataOf<Definition> = Definition extends { title(data: infer Data): string } ? Data : never;
type CharacterView<G extends Game> = Component<{ character: Character<G['sheet']> }>;
/** `line` is what has been typed, where a game reads the rest from one line. */
export type TypedBlueprint<G extends Game = Game> = Blueprint<G> & { line?: string };
type BlueprintFields<G extends Game> = Component<{ blueprint: TypedBlueprint<G> }, object, 'blueprint'>;

/** One view for each of a list's kinds, so that the compiler finds any that has none. */
export type EntryViews<Definition extends { kind: string }> = {
  [One in Definition as One['kind']]: Component<{ entry: EntryOf<One> }>;
};
export type PromptViews<Definition extends { kind: string }> = {
  [One in Definition as One['kind']]: Component<{ prompt: SeenPrompt<DataOf<One>> }>;
};

/** This is a game's code for making and editing characters. It is loaded only when someone does either. */
export interface CharacterBuilder<G extends Game = Game> {
  blank(options: G['options']): G['plan'];
  surprise(options: G['options'], board: G['board']): Blueprint<G>;
  readyMade(options: G['options']): Preset<G>[];
  planOf(sheet: G['sheet'], options: G['options']): G['plan'];
  /** The plan without the rows that were left empty. */
  finish(plan: G['plan'], options: G['options']): G['plan'];
  problems(plan: G['plan'], options: G['options']): string[];
  Builder: BlueprintFields<G>;
  /** The rest of a sheet, beside the name, notes, conditions and possessions that every game has. */
  Editor?: CharacterView<G>;
  foes: {
    blank(): G['plan'];
    presets: readonly Preset<G>[];
    Fields: BlueprintFields<G>;
    /** The same as its rules' `foeColumns`. */
    columns?(...table: Parameters<FoeColumnsAt<G>>): ReturnType<FoeColumnsAt<G>>;
  };
}

export interface ComposerView<G extends Game = Game> {
  /** Modifiers are dice in a pool, so the first is where the count starts and has no sign. */
  pool?: true;
  /** What a roll opens with, given what this character rolled last in the same fight. */
  choice(character: Character<G['sheet']>, terms: G['terms'], last: G['choice'] | undefined): G['choice'];
  /** Identifies the fight that a character is in. A choice is remembered until this changes. */
  fightId?(board: G['board'], characterId: string): string | undefined;
  /** The fields of the terms that keep their values when the kind of roll or its target changes. */
  kept?: readonly string[];
  /** The traits or skills that a correction can put into a character's roll. */
  traits?(
    table: Table<G>,
    character: Character<G['sheet']>,
    roll: G['roll'],
  ): readonly { id: string; name: string }[];
  /** Set where a roll counts any number of them, so that a correction adds one in place of swapping it. */
  manyTraits?: true;
  /** Set where a correction can add to the roller's side only. */
  oneTotal?: true;
  /** The field of the terms that holds their target's id, unless it is `characterId`. */
  targetField?: string;
  /** What the GM's call for a roll opens with. */
  terms(): G['terms'];
  preview(table: Table<G>, character: Character<G['sheet']>, composition: Composition<G>): RollPreview;
  odds?(sight: Sight<G>, character: Character<G['sheet']>, proposal: Proposal<G>): RollOdds;
  Choice: Component<
    { character: Character<G['sheet']>; choice: G['choice']; terms: G['terms'] },
    object,
    'choice'
  >;
  /** Without a `roller`, the terms are for a call on several characters. */
  Terms: Component<{ terms: G['terms']; roller?: Character<G['sheet']> | undefined }, object, 'terms'>;
  /** The terms in words, for someone who cannot change them. */
  against(table: Table<G>, terms: G['terms']): string;
  /** Whether the terms hold a number that the GM could hide. */
  hideable(terms: G['terms']): boolean;
}

/** What the dice of one side of a roll came to. */
export interface Tally {
  /** Such as "11" or "3 hits". It is empty if it is hidden. */
  score: string;
  /** Whether each of its faces counts. */
  counts: boolean[];
  /** Set where they were thrown by formulas. They are then drawn from this, as a free roll's are. */
  working?: Working;
}

/** This is what a character loses in a fight, such as hit points. */
export interface Vitals {
  left: number;
  of: number;
  /** This is the word that completes "3 of 4 …". */
  what: string;
  /** Set where the figure to show is what has been taken, such as harm, and not what is left. */
  taken?: number;
}

export interface Aim<G extends Game = Game> {
  /** Goes before the target's name. */
  verb: string;
  terms: G['terms'];
  /** Why it cannot be rolled just now. */
  problem?: string | undefined;
}

/** What a game's tokens know of its rules. */
export interface TokenRules<G extends Game = Game> {
  vitals(table: Table<G>, character: Character<G['sheet']>): Vitals | undefined;
  /** The ids of the characters whom the fight is waiting for. */
  toAct(table: Table<G>): string[];
  /** The roll that picking a token as a target starts, if the game has one. */
  aim(table: Table<G>, attackerId: string, targetId: string): Aim<G> | undefined;
}

export interface FightGlance {
  round: number;
  /** Nothing is left but to end it. */
  decided: boolean;
  /** For the GM. */
  end(): Promise<void>;
  /** Those who take turns are one group, in order. Teams are a group each. */
  groups: { id: string; spent: boolean }[][];
}

/** This is everything that a game supplies to the web app. Its rules are in packages/rules. */
export interface GameView<G extends Game = Game> {
  options: OptionSpecs;
  /** What a game that each table defines says of itself, in place of its listing's words. */
  info?(options: G['options']): Partial<GameInfo>;
  /** Loads the game's page of docs/rules, or else rules that it has written out itself. */
  rules(options: G['options']): Promise<string | Rule[]>;
  builder(): Promise<CharacterBuilder<G>>;
  /** This shows a character to whoever plays it. A tap on it starts a roll. */
  Sheet: CharacterView<G>;
  /** This shows a character to everyone else, with no controls. */
  Summary: CharacterView<G>;
  /** The game's word for a character who is out of the fight. */
  down: string;
  /** The same as its rules' `numbers`. */
  numbers?(sheet: G['sheet'], table: Pick<G, 'options' | 'board'>): NamedNumber[];
  isDown(sheet: G['sheet'], options: G['options']): boolean;
  composer: ComposerView<G>;
  Roll: Component<{ roll: G['roll'] }>;
  /** The stage shows this once the dice have landed. Without it, the stage shows the roll's sentence. */
  outcome?(roll: G['roll'], onParty: boolean): Outcome;
  /** Set where a side's dice are not simply added up. */
  tally?(side: G['roll']['own'], roll: G['roll']): Tally;
  /** The outcome of a roll so routine that it gets a line in the log instead of a card. */
  routine?(roll: G['roll']): string | undefined;

  tokens: TokenRules<G>;
  /** Set where the server waits to be told that a turn is over. The page tells it once this becomes true. */
  isTurnSpent?(table: Table<G>, characterId: string): boolean;
  /** What the game's own dice-free commands are expected to do, so that they show at once. */
  predictors?: AnyPredictors;
  /** Set where a card on the stage can carry a trait: the terms of a roll against it. */
  againstCard?: (title: string, trait: CardTrait) => G['terms'];
  /** This draws the buttons on a roll's card for what can be done next. */
  RollActions?: Component<{ entry: EntryHeader & RollCard<G['roll']> }>;
  /** The likeliest moves of a character whom the fight is waiting for. */
  TurnActions?: CharacterView<G>;
  /** The fight, if there is one: at a glance for the turn strip, and in full. */
  fight?: { glance(table: Table<G>): FightGlance | undefined; View: Component };
  /** What else the table shares, such as rumours or a vote. Spectators see it too. */
  Stage?: Component;
  /** Whether `Stage` holds something to be dealt with now, and so should open over a map. */
  pressing?(table: Table<G>): boolean;
  /** A little of `Stage` that stays in a corner of the map. */
  Gauge?: Component;
  /** A `Dock`, given the game's own tools. */
  GmTools: Component;
  entries: object;
  prompts: object;
}

/** Checks a view against its game's types and then erases them, as the shared screens never look inside a game's values. */
export function defineView<G extends Game>(view: GameView<G>): GameView {
  return view;
}
