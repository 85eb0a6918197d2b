import { attempt, read, refuse, type Actor, type Attempt } from '@offcuff/rules';
import { positionOf, type Position } from './log/position';
import { logEdits } from '../features/characters/edit-line';
import type { Commit } from './commit';
import { diceId, type TableState } from './table';
import type { Context, History, Outcome } from './context';
import { newDiceSecret } from './dice';
import { envelopeSchema, type Envelope } from './envelope';
import type { Rulebook } from './rulebook';
import { TablePlay } from './play';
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

/** The commit from which `decide` will need the past in its context, for an undo or a correction. */
export function pastWanted(
  game: Rulebook,
  { type }: Envelope,
  history: History | undefined,
): number | undefined {
  const revises = 'also' in (game.commands.get(type)?.input.shape ?? {});
  if (!revises || !history?.entry.full.undo || history.entry.full.struck) return undefined;
  // An answer may have to be undone with its question.
  const [first] = history.commits;
  return (first?.seq === history.entry.seq && first.parent) || history.entry.seq;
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
  let ownLines = 0;
  const { refusal } = attempt(() => {
    const command = game.command(envelope.type);
    if (command.who === 'gm' && actor.role !== 'gm') refuse('Only the GM can do that.', 'forbidden');
    play.undo = command.undo;
    play.anonymous = command.anonymous ?? false;
    command.run(play, read(command.input, envelope));
    if (command.undo === 'edit' && play.written.length === 0) logEdits(play);
    ownLines = play.written.length;
    if (command.undo) tidy(play);
  });
  if (refusal && !play.cup.drewAny) return { refusal };

  const outcome: Outcome = refusal ? { changes: [], entries: [], parent: null, refusal } : play.outcome();
  // A replay is judged by its lines, so a command that wrote none is replayed from its changes.
  const hasLines = outcome.entries.length > 0 || context.script !== undefined;
  if (play.undo && !play.anonymous && !context.past && hasLines && !refusal) {
    const input = Object.entries(envelope).filter(([key]) => !(key in envelopeSchema.shape));
    outcome.script = { ...context.script, input: Object.fromEntries(input), drawn: play.recorder.drawn };
    outcome.followingLines = play.written.length - ownLines;
  }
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

/** What is stored of an outcome that becomes the commit numbered `seq`. */
export function commitBody(
  signature: Pick<Commit['body'], 'type' | 'seatId' | 'digest'>,
  { changes, entries, replaced, script, revision, refusal }: Outcome,
  seq: number,
): Commit['body'] {
  const { type, seatId, digest } = signature;
  const amended = entries.filter((entry) => entry.seq < seq).map(({ full }) => full.id);
  const body: Commit['body'] = { type, seatId, digest, changes };
  if (amended.length > 0) body.amended = amended;
  if (replaced) body.replaced = replaced;
  if (script) body.script = script;
  if (revision) body.revision = revision;
  if (refusal) body.refusal = refusal;
  return body;
}
