import type { Character, OptionValue, Prompt, RandomTable } from '@offcuff/rules';
import type { Settings } from './settings';
import type { StageRecord } from '../features/maps/records';

/** Stored with every commit, entry and snapshot. Raise it, with a migration, when a stored shape changes. */
export const FORMAT = 1;

export interface TableRecord {
  id: 'table';
  type: 'table';
  name: string;
  system: string;
  /** The seat that opened the table, which no co-GM can unseat. */
  founderId: string;
  locked: boolean;
  session: number;
  sessionOpen: boolean;
  shownSceneId: string | null;
  settings: Settings;
  options: Record<string, OptionValue>;
}

export interface Seat {
  id: string;
  type: 'seat';
  name: string;
  role: 'gm' | 'player';
  color: number;
  /** Prompts opened up to this commit have been on the seat's screen. */
  seenThrough: number;
}

export interface SeatLink {
  hash: string;
  /** It works once, and signs out every other device. */
  rescue: boolean;
  /** The host's links have no maker, and links stored by 0.1.0 have neither a maker nor a time. */
  makerId?: string;
  madeAt?: number;
}

/** Hashes of everything that opens a seat. */
export interface Keys {
  id: string;
  type: 'keys';
  seatId: string;
  tokens: string[];
  links: SeatLink[];
  /** The latest joins that came with an `id`, and so can be sent again. */
  joins?: { hash: string; at: number }[];
}

export interface Invites {
  id: 'invites';
  type: 'invites';
  player: string;
  spectator: string;
  signingKey: string;
}

/** What a seat's next public dice will come from. */
export interface DiceSecret {
  id: string;
  type: 'dice';
  secret: string;
  hash: string;
}

export interface Board<Shared = unknown> {
  id: 'board';
  type: 'board';
  board: Shared;
}

export interface RandomTableRecord extends RandomTable {
  id: string;
  type: 'random-table';
  name: string;
}

/** One seat's named formulas. */
export interface SavedRolls {
  id: string;
  type: 'saved-rolls';
  rolls: { name: string; formula: string }[];
}

/** Nothing in it, or in the commits that change it, says who asked. */
export interface Safety {
  id: 'safety';
  type: 'safety';
  paused: boolean;
  topics: { id: string; kind: 'line' | 'veil'; text: string }[];
}

export interface NextGame {
  id: 'next-game';
  type: 'next-game';
  /** Milliseconds since 1970. */
  at: number;
  hours: number;
  place: string;
  /** How a calendar knows the event, and which copy of it is the newest. */
  eventId: string;
  revision: number;
}

export type StoredRecord =
  | Safety
  | NextGame
  | TableRecord
  | Seat
  | Keys
  | Invites
  | DiceSecret
  | Board
  | Character
  | Prompt
  | RandomTableRecord
  | SavedRolls
  | StageRecord;
export type RecordOf<Type extends StoredRecord['type']> = Extract<StoredRecord, { type: Type }>;

export interface TableState {
  id: string;
  seq: number;
  records: Map<string, StoredRecord>;
}

export function keysId(seatId: string): string {
  return `keys:${seatId}`;
}

export function savedRollsId(seatId: string): string {
  return `saved-rolls:${seatId}`;
}

export function diceId(seatId: string): string {
  return `dice:${seatId}`;
}
