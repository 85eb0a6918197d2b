import type { Replica } from '@offcuff/client';
import type { EntryHeader } from '@offcuff/rules';
import {
  RecordMap,
  isDiceFree,
  type Envelope,
  type SeenOf,
  type SeenRecord,
  type TableEntry,
} from '@offcuff/table';

/**
 * What a command is expected to do to one record. The record may already show it, because an update can arrive
 * before its answer, so making a change twice must look the same as making it once.
 */
export type Change = [id: string, change: (record: SeenRecord | undefined) => SeenRecord | undefined];

/** The table as its sender saw it when the command was sent. */
export interface Seen {
  seatId: string;
  find<Type extends SeenRecord['type']>(type: Type, id: string | undefined): SeenOf<Type> | undefined;
  inScene(sceneId: string): readonly SeenRecord[];
}

type Predictor<Intent> = (command: Intent & { id: string }, seen: Seen) => Change[];

/** By the type of command. A command that has none shows only once the server has carried it out. */
export type Predictors<Intent extends { type: string }> = { [One in Intent as One['type']]?: Predictor<One> };
export type AnyPredictors = Partial<Record<string, Predictor<never>>>;

type ChatLine = Extract<TableEntry, { kind: 'chat' }>;

interface Prediction {
  changes: Change[];
  /** A message, until it is in the log. Its `seq` is that of a commit which came before it. */
  line: ChatLine | undefined;
}

/** Sets some fields of a record. If it is not there, `blank` stands in for it, or else nothing happens. */
export function edit<Type extends SeenRecord['type']>(
  type: Type,
  id: string,
  fields: (record: SeenOf<Type>) => Partial<SeenOf<Type>>,
  blank?: SeenRecord,
): Change {
  return [
    id,
    (record = blank): SeenRecord | undefined =>
      record?.type === type ? { ...record, ...fields(record as SeenOf<Type>) } : record,
  ];
}

function lineOf(command: Envelope, seen: Seen, seq: number): ChatLine | undefined {
  const seat = seen.find('seat', seen.seatId);
  if (!seat || command.type !== 'chat.say' || !isDiceFree(command, undefined)) return undefined;
  const { text, to, characterId, emote } = command as Envelope & {
    text: string;
    to?: string[];
    characterId?: string;
  };
  const character = seen.find('character', characterId);
  return {
    id: command.id,
    seq,
    kind: 'chat',
    text,
    at: Date.now(),
    session: 0,
    author: { seatId: seat.id, name: seat.name, color: seat.color },
    message: text,
    speaker: seat.name,
    ...(character && { as: { characterId: character.id, name: character.name } }),
    ...(emote === true && { emote }),
    ...(to && { to: to.map((seatId) => ({ seatId, name: seen.find('seat', seatId)?.name ?? '' })) }),
  };
}

/**
 * Shows this person's own edits before the server has made them. Nothing is written to the replica, so a refused
 * edit goes back simply by no longer being laid over it.
 */
export class Predictions {
  private byCommand = new Map<string, Prediction>();

  constructor(private predictors: AnyPredictors) {}

  /** For a feature whose code is loaded later. */
  learn(more: AnyPredictors): void {
    this.predictors = { ...this.predictors, ...more };
  }

  /** The replica's records as `commands` should leave them, and the messages that its log does not have yet. */
  over(replica: Replica, commands: readonly Envelope[]): { records: Replica['records']; lines: ChatLine[] } {
    this.dropArrivedLines(replica.entries);
    let { records } = replica;
    let copy: RecordMap<SeenRecord> | undefined;
    const seen: Seen = {
      seatId: replica.you.seatId ?? '',
      inScene: (sceneId) => records.inScene(sceneId),
      find(type, id): SeenOf<typeof type> | undefined {
        const record = records.get(id ?? '');
        return record?.type === type ? (record as SeenOf<typeof type>) : undefined;
      },
    };
    const earlier = this.byCommand;
    this.byCommand = new Map();
    for (const command of commands) {
      const prediction = earlier.get(command.id) ?? {
        changes: this.predictors[command.type]?.(command as never, seen) ?? [],
        line: lineOf(command, seen, replica.seq),
      };
      this.byCommand.set(command.id, prediction);
      for (const [id, change] of prediction.changes) {
        records = copy ??= new RecordMap(records.values());
        const changed = change(copy.get(id));
        if (changed) copy.set(id, changed);
        else copy.delete(id);
      }
    }
    return { records, lines: [...this.byCommand.values()].flatMap(({ line }) => line ?? []) };
  }

  /** An entry does not name its command, so it is known by its author and its words. */
  private dropArrivedLines(entries: readonly EntryHeader[]): void {
    let taken = 0;
    for (const prediction of this.byCommand.values()) {
      const { line } = prediction;
      if (!line) continue;
      // The same words may be sent twice, and one entry is not both.
      line.seq = Math.max(line.seq, taken);
      const arrived = (entries as readonly Partial<ChatLine>[]).find(
        ({ seq = 0, author, message }) =>
          seq > line.seq && author?.seatId === line.author?.seatId && message?.trim() === line.message.trim(),
      );
      if (!arrived) continue;
      taken = arrived.seq ?? 0;
      prediction.line = undefined;
    }
  }
}
