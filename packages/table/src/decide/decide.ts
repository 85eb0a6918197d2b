import { attempt, read, refuse, type Actor, type Attempt } from '@offcuff/rules';
import { positionOf, type Position } from '../log/position';
import { logEdits } from '../characters/edit-line';
import { diceId, type TableState } from '../state/records';
import type { Context, Outcome } from './context';
import { newDiceSecret } from './dice-cup';
import type { Envelope } from './envelope';
import type { Rulebook } from './rulebook';
import { TablePlay } from './table-play';
import { tidy } from './tidy';

export interface CommandContext extends Context {
  actor: Actor;
}

/** The seat that a command's commit is filed under, which for an anonymous one is none. */
export function signerOf(game: Rulebook, { type }: Envelope, seatId: string | null): string | null {
  return game.commands.get(type)?.anonymous ? null : seatId;
}

/** Which entry's history `decide` will need in its context. */
export function historyWanted(game: Rulebook, { type, entryId }: Envelope): Position | 'newest' | undefined {
  const command = game.commands.get(type);
  if (command && 'entryId' in command.input.shape)
    return typeof entryId === 'string' ? positionOf(entryId) : undefined;
  // An edit joins the line of the edit before it.
  return command?.undo === 'edit' ? 'newest' : undefined;
}

/** Which commit `decide` will need in its context. */
export function commitWanted(
  game: Rulebook,
  { type, commitSeq }: Envelope,
  head: number,
): number | undefined {
  const cites = 'commitSeq' in (game.commands.get(type)?.input.shape ?? {});
  const seq = cites && Number.isInteger(commitSeq) ? Number(commitSeq) : 0;
  return seq >= 1 && seq <= head ? seq : undefined;
}

/** What a command would do. A refusal comes back as an outcome to commit if it drew any dice. */
export function decide(
  state: TableState,
  game: Rulebook,
  envelope: Envelope,
  context: CommandContext,
): Attempt<Outcome> {
  const { actor, chance } = context;
  const play = new TablePlay(state, game, actor, context, envelope.fair);
  const { refusal } = attempt(() => {
    const command = game.command(envelope.type);
    if (command.who === 'gm' && actor.role !== 'gm') refuse('Only the GM can do that.', 'forbidden');
    play.undo = command.undo;
    play.anonymous = command.anonymous ?? false;
    command.run(play, read(command.input, envelope));
    if (command.undo === 'edit' && play.written.length === 0) logEdits(play);
    if (command.undo) tidy(play);
  });
  if (refusal && !play.cup.drewAny) return { refusal };

  const outcome: Outcome = refusal ? { changes: [], entries: [], parent: null, refusal } : play.outcome();
  // Replaced even after a refusal, or refusals could be used to shop for a good nonce.
  if (play.cup.spentSecret) {
    const id = diceId(actor.seatId);
    outcome.changes.push({
      id,
      before: state.records.get(id) ?? null,
      after: newDiceSecret(actor.seatId, chance),
    });
  }
  return { value: outcome };
}
