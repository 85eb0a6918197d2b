import { attempt, read, refuse, type Actor, type Attempt } from '@offcuff/rules';
import type { Decision, History } from './commit';
import { diceId, newDiceSecret } from './dice';
import { envelopeSchema, storableRefusal, type Envelope } from './envelope';
import { positionOf, type Position } from './log';
import type { Context, TablePlay } from './play';
import { recordsOf, type TableState } from './records';
import type { Rulebook } from './rulebook';
import { tableRecord } from './table';
import { withVersions } from './upgrades';

export interface CommandContext extends Context {
  actor: Actor;
}

/** The seat that a command's commit is filed under, which for an anonymous one is none. */
export function signerOf(game: Rulebook, { type }: Envelope, seatId: string | null): string | null {
  return game.commands.get(type)?.anonymous ? null : seatId;
}

/** What must be fetched from a table's past, and put in the context, before a command is decided. */
export interface Wanted {
  /** The entry whose history is wanted. */
  entry?: Position | 'newest' | undefined;
  replay?: true | undefined;
  commitSeq?: number | undefined;
  textOf?: string | undefined;
  session?: number | 'current' | undefined;
}

export function wantedFor(game: Rulebook, envelope: Envelope): Wanted {
  const command = game.commands.get(envelope.type);
  const input = command?.needs && command.input.safeParse(envelope).data;
  // One person's edits in a row are merged into one entry, so an edit needs the newest.
  const usual = command?.undo === 'edit' ? 'newest' : undefined;
  if (!input) return { entry: usual };
  const { entryId, ...rest } = command.needs?.(input) ?? {};
  return { ...rest, entry: entryId === undefined ? usual : positionOf(entryId) };
}

/** The commit from which the past is wanted, once the entry's history has been fetched. */
export function pastWanted({ replay }: Wanted, history: History | undefined): number | undefined {
  if (!replay || !history?.entry.full.undo || history.entry.full.struck) return undefined;
  // An answer may have to be undone with its question.
  const [first] = history.commits;
  return (first?.seq === history.entry.seq && first.parent) || history.entry.seq;
}

export function sessionWanted({ session }: Wanted, state: TableState): number | undefined {
  return session === 'current' ? recordsOf(state).get(tableRecord, 'table').session : session;
}

/** Lets the game move on from whatever a command did, until nothing is left stale. */
export function tidy(play: TablePlay): void {
  do play.game.system.tidy?.(play);
  while (play.game.features.some((feature) => feature.tidy?.(play)));
}

export function afterCommand(play: TablePlay): void {
  const changes = play.records.changes();
  for (const feature of play.game.features) feature.afterCommand?.(play, changes);
}

/** What a command would do. A refusal comes back as a decision to commit if it drew any dice, or has `follows`. */
export function decide(
  state: TableState,
  game: Rulebook,
  envelope: Envelope,
  context: CommandContext,
): Attempt<Decision> {
  const { actor, chance } = context;
  const play = game.play(state, actor, context, envelope.fair);
  let ownLines = 0;
  const { refusal } = attempt(() => {
    const command = game.command(envelope.type);
    if (command.who === 'gm' && actor.role !== 'gm') refuse('Only the GM can do that.', 'forbidden');
    play.undo = command.undo;
    play.anonymous = command.anonymous ?? false;
    command.run(play, read(command.input, envelope));
    if (command.undo === 'edit' && play.written.length === 0)
      for (const feature of game.features) feature.logEdit?.(play);
    ownLines = play.written.length;
    if (command.undo) tidy(play);
    afterCommand(play);
    if (!context.script) play.requireRoom();
  });
  // In a pipeline, a copy of a refused command can arrive after later ones have gone in, and must not succeed then.
  // An unknown type never could, and must not be stored: it might be one of the server's own, such as an import.
  const pipelined = envelope.follows !== undefined && game.commands.has(envelope.type);
  if (refusal && !play.commandDice.drewAny && !pipelined) return { refusal };

  const decision: Decision = refusal
    ? { changes: [], entries: [], parent: null, refusal: storableRefusal(refusal) }
    : play.decision();
  // A replay is judged by its lines, so a command that wrote none is replayed from its changes.
  const hasLines = decision.entries.length > 0 || context.script !== undefined;
  if (play.undo && !play.anonymous && !context.past && hasLines && !refusal) {
    const input = Object.entries(envelope).filter(([key]) => !(key in envelopeSchema.shape));
    decision.script = { ...context.script, input: Object.fromEntries(input), drawn: play.recorder.drawn };
    decision.tidyEntryCount = play.written.length - ownLines;
  }
  // The secret is replaced even after a refusal. Otherwise a player could retry until a nonce gave good dice.
  if (play.commandDice.spentSecret) {
    const id = diceId(actor.seatId);
    decision.changes.push({
      id,
      before: state.records.get(id) ?? null,
      after: withVersions(game, newDiceSecret(actor.seatId, chance)),
    });
  }
  return { value: decision };
}
