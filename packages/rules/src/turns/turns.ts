import * as z from 'zod';
import { idField } from '../fields';
import type { Character } from '../game/character';
import type { Game } from '../game/game';
import type { Play } from '../game/play';
import type { Turn } from '../game/system';
import { byId, withoutId } from '../lists';
import { refuse } from '../refusal';

/**
 * A roll for a place in the order, then its tie-breakers. Ranks are compared number by number, highest first.
 * With an empty one, a character joins at the end.
 */
const rankSchema = z.array(z.int());

export const turnsSchema = z.object({
  /** Distinguishes this fight from the one before. It is missing from fights begun by an older release. */
  id: idField().optional(),
  /** 0 while everyone is still rolling for their place. */
  round: z.int(),
  currentId: idField().nullable(),
  /** Everyone in the fight, under their character's id. The rank is null until they have rolled. */
  entrants: z.array(z.object({ id: idField(), rank: rankSchema.nullable() })),
  /**
   * The order with the fallen still in it, so that one who recovers has the same place.
   * `missed` is the round in which they were skipped, and is cleared when the next turn starts.
   */
  lineup: z.array(z.object({ id: idField(), rank: rankSchema, missed: z.int().nullable() })),
  /** Those who fled or were taken out, whom only the GM can bring back. */
  departed: z.array(z.object({ id: idField() })),
  /** True once the fight has had both party members and visible foes in it. */
  twoSided: z.boolean(),
  /** Those who take turns. `used` lists what each has spent, such as an action, until their next turn begins. */
  order: z.array(z.object({ id: idField(), rank: rankSchema, used: z.array(z.string()) })),
});

export type Turns = z.infer<typeof turnsSchema>;
export type Slot = Turns['lineup'][number];
export type Place = Turns['order'][number];

/** A game whose fights go in turns. */
export interface TurnGame extends Game {
  board: { turns: Turns | null };
}

/** A game's half of the turn tracker. */
export interface TurnRules<G extends TurnGame> {
  /** Rolls, or asks for, a character's place. The roll's `settle` hands the result to `setRank`. */
  rollForPlace(play: Play<G>, character: Character<G['sheet']>): void;
  /** False for the fallen, who leave the order and return to it if they recover. */
  fights(character: Character<G['sheet']>, options: G['options']): boolean;
  /** Whether the current turn ends by itself now. */
  isSpent(play: Play<G>, place: Place): boolean;
  turnEnded?(play: Play<G>, characterId: string): void;
  ended?(play: Play<G>): void;
}

export function editTurns<G extends TurnGame>(play: Play<G>, change: (turns: Turns) => void): void {
  play.editBoard(({ turns }) => {
    if (turns) change(turns);
  });
}

/** Like `editTurns`, but calls the game's `turnEnded` if the change passed the turn on. */
export function moveTurns<G extends TurnGame>(
  play: Play<G>,
  rules: TurnRules<G>,
  change: (turns: Turns) => void,
): void {
  const { currentId, round } = play.board.turns ?? {};
  editTurns(play, change);
  const { turns } = play.board;
  if (currentId && (turns?.currentId !== currentId || turns.round !== round))
    rules.turnEnded?.(play, currentId);
}

export function requireTurns({ turns }: TurnGame['board']): Turns {
  return turns ?? refuse('There is no fight going on.');
}

export function currentTurn({ turns }: TurnGame['board']): Turn | undefined {
  return turns?.currentId ? { round: turns.round, characterIds: [turns.currentId] } : undefined;
}

export function placeOf({ turns }: TurnGame['board'], characterId: string): Place | undefined {
  return byId(turns?.order ?? [], characterId);
}

/** Whether a character is in the fight, even if fallen or yet to roll for a place. */
export function isInFight({ turns }: TurnGame['board'], characterId: string): boolean {
  return byId(turns?.entrants ?? [], characterId) !== undefined;
}

export function isUnranked({ turns }: TurnGame['board'], characterId: string): boolean {
  return byId(turns?.entrants ?? [], characterId)?.rank === null;
}

export function setRank<G extends TurnGame>(play: Play<G>, characterId: string, rank: number[]): void {
  editTurns(play, ({ entrants }) => Object.assign(byId(entrants, characterId) ?? {}, { rank }));
}

/** Refuses someone in a fight whose turn it is not. Returns nothing for someone outside it. */
export function requireOwnTurn(board: TurnGame['board'], { id, name }: Character): Place | undefined {
  if (!isInFight(board, id)) return undefined;
  return (
    (board.turns?.currentId === id ? placeOf(board, id) : undefined) ?? refuse(`It is not ${name}’s turn.`)
  );
}

/** Whether it is this character's turn and they have already taken its action. */
export function hasActed(board: TurnGame['board'], characterId: string): boolean {
  return (
    board.turns?.currentId === characterId && placeOf(board, characterId)?.used.includes('action') === true
  );
}

export function markUsed<G extends TurnGame>(play: Play<G>, characterId: string, what: string): void {
  editTurns(play, ({ order }) => byId(order, characterId)?.used.push(what));
}

export function leaveTurns<G extends TurnGame>(play: Play<G>, characterId: string): void {
  editTurns(play, (turns) => {
    turns.entrants = withoutId(turns.entrants, characterId);
    turns.departed.push({ id: characterId });
  });
}

/** Whether nobody still standing has anyone left to fight. */
export function isDecided({ twoSided }: Turns, standing: readonly Pick<Character, 'side'>[]): boolean {
  return (twoSided ? new Set(standing.map(({ side }) => side)).size : standing.length) < 2;
}

/** The turns as players see them: without hidden foes, and without the ranks of those whose numbers are hidden. */
export function projectTurns(
  turns: Turns | null,
  character: (id: string) => Character | undefined,
): Turns | null {
  if (!turns) return null;
  const shown = ({ id }: { id: string }): boolean => character(id)?.hidden === false;
  const veiled = (id: string): boolean => character(id)?.numbersHidden !== false;
  return {
    ...(turns.id !== undefined && { id: turns.id }),
    round: turns.round,
    currentId: turns.currentId !== null && shown({ id: turns.currentId }) ? turns.currentId : null,
    entrants: turns.entrants.filter(shown).map(({ id, rank }) => ({ id, rank: rank && [] })),
    lineup: [],
    departed: turns.departed.filter(shown),
    twoSided: turns.twoSided,
    order: turns.order
      .filter(shown)
      .map((place) => (veiled(place.id) ? { ...place, rank: [], used: [] } : place)),
  };
}
