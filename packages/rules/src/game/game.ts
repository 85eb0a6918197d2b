import type { Roll } from './roll';

/** The types that one game fills in. */
export interface Game {
  /** A character's fields beyond its profile. */
  sheet: object;
  /** What a builder sends to make a sheet. */
  plan: unknown;
  /** What the whole table shares, such as the fight in progress. */
  board: unknown;
  /** What the table has chosen about the rules: the values of the game's options, or its whole definition. */
  options: object;
  choice: unknown;
  terms: unknown;
  roll: Roll;
}
