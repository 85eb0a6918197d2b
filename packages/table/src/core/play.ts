import {
  LIMITS,
  refuse,
  sum,
  versionAfter,
  type Actor,
  type Profile,
  type Viewer,
  type DiceSource,
  type EntryKind,
  type LogOptions,
  type NoteOptions,
  type Play,
  type Undoable,
  type Visibility,
} from '@offcuff/rules';
import { dequal } from 'dequal';
import {
  isImported,
  type Commit,
  type Decision,
  type History,
  type Past,
  type Revision,
  type StoredText,
} from './commit';
import { definitionRecord, optionsOf } from './definition';
import { CommandDice, diceId, diceSecretRecord, type Chance, type Fair } from './dice';
import { formsOf, noteEntry, partsOf, type Heading } from './entry-forms';
import {
  audienceFor,
  entryIdAt,
  formFor,
  narrowed,
  readersOf,
  type Audience,
  type Credit,
  type Reader,
  type StoredEntry,
  type Witnesses,
} from './log';
import type { StoredRecord } from './record';
import { RecordMap, sizeOf } from './record-map';
import { Draft, type TableState } from './records';
import type { Rulebook } from './rulebook';
import { Recorder, type Script } from './script';
import { sceneShownTo, seatRecord, tableRecord, type TableRecord } from './table';
import { withVersions } from './upgrades';

export interface Context {
  now: number;
  chance: Chance;
  history?: History | undefined;
  /** The commit that the command's `commitSeq` names. */
  cited?: Commit | undefined;
  /** For an undo or a correction: what must be played again. Missing if that is too much. */
  past?: Past | undefined;
  /** The newest stored text of the record that the command needs. */
  text?: string | undefined;
  /** The entries of the game session that the command needs, after the last few before it that set a scene. */
  sessionLog?: StoredEntry[] | undefined;
  /** In a replay, the command's earlier run. */
  script?: Script | undefined;
  /** The hash of the token that a command came with. */
  device?: string;
}

export type PlayArguments = [state: TableState, game: Rulebook, actor: Actor, context: Context, fair?: Fair];

/** A table during one command, with all that a game can ask of it. Features supply what the core does not. */
export type TablePlay = CorePlay & Play;

const JOIN_WITHIN = 10 * 60_000;
/** The bytes by which a full table may still grow: enough for a roll with its prompts, or otherwise for a token. */
const ORDINARY_GROWTH = { action: 5_000, other: 250 };
/** Those small steps stop here, so that the table's export can be imported. An archive adds a newline to each record. */
const ARCHIVABLE_BYTES = LIMITS.archive.records.megabytes * 1e6 - LIMITS.records;

/** One command's records, dice and log. */
export class CorePlay {
  readonly records: Draft;
  readonly commandDice: CommandDice;
  readonly recorder: Recorder;
  readonly seq: number;
  /** What this command has logged so far. */
  readonly written: StoredEntry[] = [];
  /** The texts that its records now refer to, and that are not stored yet. */
  readonly texts: StoredText[] = [];
  parent: number | null = null;
  undo: Undoable | undefined;
  anonymous = false;
  /** The GM is editing what a player could not. */
  overruling = false;
  /** Set by an undo or a correction. */
  revision: Revision | undefined;
  /** Who has been sent every proof that this command has made so far. */
  private proofReaders: readonly Reader[] = ['all'];
  private readonly amended = new Map<string, { before: StoredEntry; after: StoredEntry }>();

  constructor(
    readonly state: TableState,
    readonly game: Rulebook,
    readonly actor: Actor,
    readonly context: Context,
    fair?: Fair,
  ) {
    this.records = new Draft(state.records, (record) => withVersions(game, record));
    this.commandDice = new CommandDice(
      context.chance,
      this.records.find(diceSecretRecord, diceId(actor.seatId)),
      fair,
    );
    this.recorder = new Recorder(context.script);
    this.seq = state.seq + 1;
  }

  get table(): TableRecord {
    return this.records.get(tableRecord, 'table');
  }

  editTable(change: Partial<TableRecord>): void {
    this.records.put(tableRecord, { ...this.table, ...change });
  }

  get options(): object {
    return optionsOf(this.records);
  }

  define(game: { name: string }): void {
    this.records.put(definitionRecord, { id: 'definition', type: 'definition', game });
  }

  get session(): number {
    return this.table.session;
  }

  players(): { id: string; name: string }[] {
    return this.records.all(seatRecord).filter(({ role }) => role === 'player');
  }

  canSee(record: StoredRecord): boolean {
    return this.game.project(record, this.actor, this.records) !== null;
  }

  /** A text as it may be stored for readers who do not all know what its links lead to. */
  withLinksById(this: TablePlay, typed: string, place: 'in chat' | 'elsewhere' = 'elsewhere'): string {
    return this.game.features.reduce((text, one) => one.linksById?.(this, text, place) ?? text, typed);
  }

  /** Every record that is part of one of these, such as a scene's cards. */
  partsOf(...ids: string[]): StoredRecord[] {
    const wholes = new Set(ids);
    return this.records
      .everything()
      .filter((one) => this.game.referencesOf(one).partOf?.some((id) => wholes.has(id)));
  }

  removeParts(...ids: string[]): void {
    if (ids.length > 0) for (const { id } of this.partsOf(...ids)) this.records.remove(id);
  }

  /** A table that is already over the limit, as one from 0.1.0 may be, can still be played. It only cannot grow much. */
  requireRoom(): void {
    const growth = sum(
      this.records.changes().map(({ before, after }) => sizeOf(after, before) - sizeOf(before)),
    );
    const bytes = this.state.records.bytes();
    const isLargeStep = growth > ORDINARY_GROWTH[this.undo === 'action' ? 'action' : 'other'];
    const outgrowsArchive = bytes <= ARCHIVABLE_BYTES && bytes + growth > ARCHIVABLE_BYTES;
    if (outgrowsArchive || (isLargeStep && bytes + growth > LIMITS.recordMegabytes * 1e6))
      refuse(
        `A table can hold ${LIMITS.recordMegabytes} MB of scenes, sheets and notes. Delete some first.`,
        'limit',
      );
  }

  newId(): string {
    return this.recorder.draw('id', () => this.context.chance.id());
  }

  dice(this: TablePlay, visibility: Visibility, purpose = 'other'): DiceSource {
    const source = visibility === 'public' ? this.commandDice.open : this.commandDice.hidden;
    return {
      roll: (sides): number => {
        this.requireDiceAllowed();
        return this.recorder.draw(`${purpose} d${sides}`, () => source.roll(sides));
      },
    };
  }

  requireDiceAllowed(this: TablePlay): void {
    for (const feature of this.game.features) feature.beforeDice?.(this);
  }

  log<Data>(kind: EntryKind<Data>, data: Data, options: LogOptions & Credit & Witnesses = {}): StoredEntry {
    const position = { seq: this.seq, n: this.written.length };
    const { audience, privacy } = this.audienceOf(options, data);
    const { seatId, name, color } = options.author ?? this.actor;
    const proof = this.commandDice.takeProof();
    const heading: Heading = {
      id: entryIdAt(position),
      seq: this.seq,
      kind: kind.kind,
      at: this.context.now,
      session: this.session,
    };
    if (!this.anonymous) heading.author = { seatId, name, color };
    if (privacy) heading.privacy = privacy;
    if (privacy === 'gm')
      heading.seenBy = audience.flatMap((id) => this.records.find(seatRecord, id)?.name ?? []);
    if (proof) Object.assign(heading, this.mayProveTo(audience) ? { proof } : { revealed: true });
    if (this.undo) heading.undo = this.undo;
    if (kind.upgrades?.length) heading.version = versionAfter(kind.upgrades);
    const characterId = options.about?.id ?? null;
    const { insiders, full, cover } = formsOf(kind, heading, data, audience);
    const entry = {
      seq: position.seq,
      n: position.n,
      characterId,
      audience,
      insiders,
      full,
      cover,
      memo: null,
    };
    this.written.push(entry);
    return entry;
  }

  note(note: string, options: NoteOptions & Witnesses = {}): void {
    const {
      overrule,
      aside,
      story,
      opens,
      page,
      beat,
      beats = beat ? [{ kind: beat, text: note }] : [],
    } = options;
    this.log(
      noteEntry,
      {
        note,
        ...(overrule && { overrule }),
        ...(aside && { aside }),
        ...(story && { story }),
        ...(opens && { opens }),
        ...(page && { page }),
        ...(beats.length > 0 && { beats }),
      },
      options,
    );
  }

  amend(entry: StoredEntry, change: Partial<StoredEntry>): void {
    const after = { ...entry, ...change };
    if (entry.seq === this.seq) this.written[entry.n] = after;
    else this.amended.set(entry.full.id, { before: this.amended.get(entry.full.id)?.before ?? entry, after });
  }

  /** Gives an entry new data, for the same readers. */
  rewrite(entry: StoredEntry, data: unknown, memo = entry.memo): void {
    const { heading } = partsOf(entry.full);
    this.amend(entry, { ...formsOf(this.game.entryKind(heading.kind), heading, data, entry.audience), memo });
  }

  /** The newest line, if an edit could join it: the same person wrote it lately, for the same readers. */
  lineToJoin(options: LogOptions & Witnesses): History | undefined {
    const { actor, context } = this;
    const { history, now } = context;
    if (!history || isImported(history)) return undefined;
    const { full, audience } = history.entry;
    const joins =
      full.author?.seatId === actor.seatId &&
      !full.struck &&
      now - full.at < JOIN_WITHIN &&
      dequal(audience, this.audienceOf(options).audience);
    return joins ? history : undefined;
  }

  /** Tries something on a copy of the table with blank dice, only to hear whether it would be refused. */
  rehearse(work: (trial: TablePlay) => void): void {
    const records = new RecordMap(this.records.everything());
    const chance = { ...this.context.chance, dice: { roll: (): number => 1 } };
    work(
      this.game.play({ ...this.state, records }, this.actor, { ...this.context, chance, script: undefined }),
    );
  }

  /** The history of the entry that the command names. */
  history(): History {
    return this.context.history ?? notInTheLog();
  }

  /** The same, refused as if it did not exist to someone who cannot read the entry. */
  readableHistory(): History {
    const history = this.history();
    return formFor(history.entry, readersOf(this.actor, this.state)) ? history : notInTheLog();
  }

  decision(): Decision {
    const amended = [...this.amended.values()];
    const entries = [...amended.map(({ after }) => after), ...this.written];
    // An edit that only joins an earlier line is undone with that line, never by itself.
    const undoable = this.undo !== undefined && this.written.length > 0;
    const replaced = undoable ? amended.map(({ before }) => before) : [];
    return {
      changes: this.records.changes(),
      entries,
      parent: this.parent,
      ...(replaced.length > 0 && { replaced }),
      ...(this.texts.length > 0 && { texts: this.texts }),
      ...(this.revision && { revision: this.revision }),
    };
  }

  /** A line that names a scene's foe is for those in that scene, and for the players whose characters it names. */
  /**
   * A proof repeats the draws of the command's earlier ones. Someone who was not sent those, as when a fight takes in
   * a foe from another scene, would learn their faces and see a gap that looks like cheating.
   */
  private mayProveTo(audience: readonly Reader[]): boolean {
    const earlier = this.proofReaders;
    const follows = earlier.includes('all') || audience.every((reader) => earlier.includes(reader));
    this.proofReaders = follows ? audience : [];
    return follows;
  }

  private audienceOf(options: LogOptions & Credit & Witnesses, data?: unknown): Audience {
    const { about, naming = [], only } = options;
    const named = [...naming, ...characterIdsIn(data)].map(
      (id) => this.records.peek(id ?? '') as Profile | null,
    );
    const cast = [about, ...named].filter((one) => one?.type === 'character') as Profile[];
    // A hidden foe's name is masked, so it keeps the line from nobody.
    const sceneIds = cast.filter(({ sceneId, hidden }) => sceneId && !hidden).map(({ sceneId }) => sceneId);
    const wide = audienceFor(this.actor, options);
    if (!only && sceneIds.length === 0) return wide;
    const witnesses = (viewer: Viewer): boolean =>
      sceneIds.every((sceneId) => sceneId === sceneShownTo(viewer, this.records)) ||
      cast.some(({ ownerId }) => ownerId !== null && ownerId === viewer.seatId);
    return narrowed(wide, (viewer) => (only?.(viewer) ?? true) && witnesses(viewer), this.records);
  }
}

function characterIdsIn(data: unknown, found: string[] = []): string[] {
  if (typeof data !== 'object' || data === null) return found;
  if ('characterId' in data && typeof data.characterId === 'string') found.push(data.characterId);
  for (const inner of Object.values(data)) characterIdsIn(inner, found);
  return found;
}

function notInTheLog(): never {
  refuse('That entry is not in the log.', 'not-found');
}
