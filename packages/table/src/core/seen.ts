import type { Character, Figure } from '@offcuff/rules';
import type { StageRecord } from '../features/maps/records';
import type {
  Board,
  DiceSecret,
  Invites,
  NextGame,
  RandomTableRecord,
  Safety,
  SavedRolls,
  Seat,
  SeatLink,
  TableRecord,
} from './table';

/** A prompt, for whoever can answer it. */
export interface SeenPrompt<Data = unknown, Kind extends string = string> {
  id: string;
  type: 'prompt';
  kind: Kind;
  title: string;
  data: Data;
  seq: number;
  /** Null when it waits for the GM. */
  seatId: string | null;
  cancellable: boolean;
}

/** A prompt, for everyone else. */
export interface Wait {
  id: string;
  type: 'wait';
  seatId: string | null;
  /** Finishes "Waiting for Mara …". */
  waiting: string;
  cancellable: boolean;
}

/** The links that can still open a seat, oldest first, for the GMs and whoever sits there. */
export interface OpenLinks {
  id: string;
  type: 'links';
  seatId: string;
  links: (Omit<SeatLink, 'hash'> & { id: string })[];
}

export type SeenRecord =
  | TableRecord
  | Seat
  | OpenLinks
  | Omit<Invites, 'signingKey'>
  | Omit<DiceSecret, 'secret'>
  | Board
  | Character
  | Figure
  | RandomTableRecord
  | SavedRolls
  | Safety
  | NextGame
  | StageRecord
  | SeenPrompt
  | Wait;

export type SeenOf<Type extends SeenRecord['type']> = Extract<SeenRecord, { type: Type }>;
