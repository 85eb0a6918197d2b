import {
  refuse,
  type Actor,
  type Command,
  type EntryKind,
  type GameSystem,
  type PromptKind,
  type ThrowsOf,
  type Viewer,
} from '@offcuff/rules';
import type { Fair } from './dice';
import type { Context, PlayArguments, TablePlay } from './play';
import type { GameRules, Lookup, RecordKind, References, StoredRecord } from './record';
import type { Change, TableState } from './records';

/** A definition that is the same at every table, or is made from each game's schemas. */
type PerGame<Definition> = Definition | ((system: GameSystem) => Definition);

/** Everything that one feature adds to a table. */
export interface Feature {
  records?: readonly RecordKind[];
  commands?: readonly PerGame<Command<TablePlay>>[];
  entries?: readonly PerGame<EntryKind>[];
  prompts?: readonly PerGame<PromptKind<TablePlay>>[];
  /** Throws if a game's definitions cannot work with this feature. */
  checkGame?(system: GameSystem): void;
  /** Refuses if no dice may be rolled just now. */
  beforeDice?(play: TablePlay): void;
  /** Logs an edit that wrote no line of its own, so that it can be undone. */
  logEdit?(play: TablePlay): void;
  /** Clears away what a command has left stale. Returns whether it did, as the game may then move on again. */
  tidy?(play: TablePlay): boolean;
  /** Works out what follows from any command's changes, whether or not it can be undone. */
  afterCommand?(play: TablePlay, changes: readonly Change[]): void;
  /** Whether the actor is kept from putting an asset on a record, even though they may fetch it. */
  guardsAsset?(play: TablePlay, assetId: string): boolean;
  /** Whether those who come into a character's scene would not see it at once, although it is not hidden. */
  conceals?(play: TablePlay, characterId: string, sceneId: string): boolean;
  /** Writes by id the actor's links whose words hide a name, and in chat those that could be taken for rolls. */
  linksById?(play: TablePlay, text: string, place: 'in chat' | 'elsewhere'): string;
  /** Mends the records that an undo has just put back. */
  afterUndo?(play: TablePlay): void;
}

export function defineFeature<const Defined extends Feature>(feature: Defined): Defined {
  return feature;
}

type Made<Definition> = Definition extends (system: GameSystem) => infer Result ? Result : Definition;

/** The union of some features' records, commands, entries or prompts, from which the wire types are inferred. */
export type PartOf<Features, Part extends keyof Feature> =
  Features extends Record<Part, readonly (infer Definition)[]> ? Made<Definition> : never;

function byName<Item>(
  what: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Map<string, Item> {
  const named = new Map<string, Item>();
  for (const item of items) {
    if (named.has(nameOf(item))) throw new Error(`The ${what} ${nameOf(item)} is defined twice`);
    named.set(nameOf(item), item);
  }
  return named;
}

function missing(what: string): never {
  throw new Error(`No feature or game defines the ${what}`);
}

/** One game joined with the features that every table has. `Seen` is whatever their records are projected as. */
export class Rulebook<Seen extends StoredRecord = StoredRecord> implements GameRules {
  readonly records: ReadonlyMap<string, RecordKind>;
  readonly commands: ReadonlyMap<string, Command<TablePlay>>;
  readonly prompts: ReadonlyMap<string, PromptKind<TablePlay>>;
  readonly entries: ReadonlyMap<string, EntryKind>;
  /** Records never change in place, so each one's references are worked out once. */
  private readonly references = new WeakMap<StoredRecord, References>();

  constructor(
    readonly system: GameSystem,
    readonly features: readonly Feature[],
    private readonly Play: new (...args: PlayArguments) => TablePlay,
  ) {
    for (const feature of features) feature.checkGame?.(system);
    const all = <Item extends object>(
      partOf: (one: Omit<Feature, 'tidy'>) => readonly PerGame<Item>[] | undefined,
    ): Item[] =>
      [...features, system]
        .flatMap((one) => partOf(one) ?? [])
        .map((item) => (typeof item === 'function' ? item(system) : item));
    this.records = byName(
      'record',
      all((one) => one.records),
      ({ type }) => type,
    );
    this.commands = byName(
      'command',
      all((one) => one.commands),
      ({ type }) => type,
    );
    this.prompts = byName(
      'prompt',
      all((one) => one.prompts),
      ({ kind }) => kind,
    );
    this.entries = byName(
      'entry',
      all((one) => one.entries),
      ({ kind }) => kind,
    );
  }

  /** Starts one command's work on a table. */
  play(state: TableState, actor: Actor, context: Context, fair?: Fair): TablePlay {
    return new this.Play(state, this, actor, context, fair);
  }

  command(type: string): Command<TablePlay> {
    return this.commands.get(type) ?? refuse(`This table has no command called “${type}”.`, 'invalid');
  }

  recordKind(type: string): RecordKind {
    return this.records.get(type) ?? missing(`record ${type}`);
  }

  promptKind(kind: string): PromptKind<TablePlay> {
    return this.prompts.get(kind) ?? missing(`prompt ${kind}`);
  }

  entryKind(kind: string): EntryKind {
    return this.entries.get(kind) ?? missing(`entry ${kind}`);
  }

  /** What a viewer may know of one record. */
  project(record: StoredRecord, viewer: Viewer, records: Lookup): Seen | null {
    return this.recordKind(record.type).project(record, viewer, records, this) as Seen | null;
  }

  referencesOf(record: StoredRecord): References {
    const found = this.references.get(record) ?? this.recordKind(record.type).references?.(record) ?? {};
    this.references.set(record, found);
    return found;
  }

  readonly throwsOf: ThrowsOf = (entry) => this.entries.get(entry.kind)?.throws?.(entry) ?? [];

  /** The kinds of entry that are a roll. */
  rollKinds(): string[] {
    return [...this.entries.values()].flatMap(({ kind, isRoll }) => (isRoll ? kind : []));
  }
}
