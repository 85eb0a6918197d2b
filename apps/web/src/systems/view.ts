import type { Character, EntryOf, Game, GameInfo, Modifier, OptionSpecs } from '@offcuff/rules';
import type { SeenPrompt } from '@offcuff/table';
import type { Component } from 'svelte';
import type { Table } from '../table/table.svelte';

/** What the home page needs of a game, and a way to get the rest. */
export interface GameListing {
  info: GameInfo;
  /** A CSS colour. */
  accent: string;
  /** Faces for its card, and which of them stand out. */
  sample: readonly { face: number; strong: boolean }[];
  load(): Promise<GameView>;
}

export interface Blueprint<G extends Game = Game> {
  name: string;
  pronouns: string;
  plan: G['plan'];
}

/** A roll that is being put together. */
export interface Composition<G extends Game = Game> {
  characterId: string;
  choice: G['choice'];
  terms: G['terms'];
}

export interface RollPreview {
  dice: number;
  /** For the button: "4 dice", "2d6 + 3". */
  label: string;
  modifiers: Modifier[];
  /** Why it cannot be rolled. */
  problem?: string;
}

type DataOf<Definition> = Definition extends { title(data: infer Data): string } ? Data : never;

/** One view for each of a list's kinds, so that the compiler finds any that has none. */
export type EntryViews<Definition extends { kind: string }> = {
  [One in Definition as One['kind']]: Component<{ entry: EntryOf<One> }>;
};
export type PromptViews<Definition extends { kind: string }> = {
  [One in Definition as One['kind']]: Component<{ prompt: SeenPrompt<DataOf<One>> }>;
};

/** A game's web half. */
export interface GameView<G extends Game = Game> {
  options: OptionSpecs;
  builder: {
    blank(options: G['options']): G['plan'];
    problems(plan: G['plan'], options: G['options']): string[];
    Fields: Component<{ blueprint: Blueprint<G> }, object, 'blueprint'>;
  };
  /** A character in the party column, where a tap starts a roll. */
  Sheet: Component<{ character: Character<G['sheet']> }>;
  composer: {
    choice(character: Character<G['sheet']>): G['choice'];
    terms(): G['terms'];
    preview(table: Table<G>, character: Character<G['sheet']>, composition: Composition<G>): RollPreview;
    Choice: Component<
      { character: Character<G['sheet']>; choice: G['choice']; terms: G['terms'] },
      object,
      'choice'
    >;
  };
  Roll: Component<{ roll: G['roll'] }>;
  entries: object;
  prompts: object;
}

/** The shared screens handle a game's values without looking inside them, so its types can be forgotten here. */
export function defineView<G extends Game>(view: GameView<G>): GameView {
  return view as unknown as GameView;
}
