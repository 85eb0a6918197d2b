import {
  controls,
  isSecret,
  refuse,
  type Actor,
  type Awaited,
  type Blueprint,
  type Character,
  type DiceSource,
  type EntryKind,
  type LogOptions,
  type NoteOptions,
  type Play,
  type Profile,
  type Prompt,
  type PromptName,
  type Retry,
  type RollCall,
  type RollRequest,
  type Undoable,
  type Visibility,
} from '@offcuff/rules';
import { buildCharacter } from '../features/characters/build';
import { audienceFor, type Credit } from './log/audience';
import { formsOf, partsOf, type Heading } from './log/forms';
import { noteEntry } from './log/note';
import { entryIdAt } from './log/position';
import { formFor, readersOf, type StoredEntry } from './log/entry';
import { askToRoll, isAskedFor } from '../features/rolls/ask';
import { performRoll } from '../features/rolls/steps';
import { reroll } from '../features/rolls/reroll';
import { requireUnpaused } from '../features/safety/pause';
import type { Revision } from './commit';
import { Draft } from './draft';
import { diceId, type TableRecord, type TableState } from './table';
import type { Context, History, Outcome } from './context';
import { DiceCup, type Fair } from './dice';
import type { Rulebook } from './rulebook';
import { Recorder, type Correction } from './script';

/** A table during one command. Games see it as a `Play`; the table's own commands see all of it. */
export class TablePlay implements Play {
  readonly records: Draft;
  readonly cup: DiceCup;
  readonly seq: number;
  /** What this command has logged so far. */
  readonly written: StoredEntry[] = [];
  parent: number | null = null;
  undo: Undoable | undefined;
  anonymous = false;
  /** The GM is editing what a player could not. */
  overruling = false;
  /** Set by an undo or a correction. */
  revision: Revision | undefined;
  readonly recorder: Recorder;
  private rollsMade = 0;
  private readonly amended = new Map<string, { before: StoredEntry; after: StoredEntry }>();

  constructor(
    readonly state: TableState,
    readonly game: Rulebook,
    readonly actor: Actor,
    readonly context: Context,
    fair?: Fair,
  ) {
    this.records = new Draft(state.records);
    this.cup = new DiceCup(context.chance, this.records.find('dice', diceId(actor.seatId)), fair);
    this.seq = state.seq + 1;
    this.recorder = new Recorder(context.script?.drawn);
  }

  get table(): TableRecord {
    return this.records.get('table', 'table');
  }

  get options(): TableRecord['options'] {
    return this.table.options;
  }

  get session(): number {
    return this.table.session;
  }

  get board(): unknown {
    return this.records.get('board', 'board').board;
  }

  newId(): string {
    return this.recorder.draw('id', () => this.context.chance.id());
  }

  /** Dice with their own `purpose` stay the same in a replay, however many others are thrown before them. */
  dice(visibility: Visibility, purpose = 'other'): DiceSource {
    const source = visibility === 'public' ? this.cup.open : this.cup.hidden;
    return {
      roll: (sides): number => {
        requireUnpaused(this.records);
        return this.recorder.draw(`${purpose} d${sides}`, () => source.roll(sides));
      },
    };
  }

  /** The next roll's place among this command's, and in a replay, how the GM has corrected it. */
  nextRoll(): { place: number; correction: Correction | undefined } {
    const place = this.rollsMade++;
    return { place, correction: this.context.script?.corrections?.[place] };
  }

  characters(): Character[] {
    return this.records.all('character').sort((left, right) => left.since - right.since);
  }

  findCharacter(id: string): Character | undefined {
    return this.records.find('character', id);
  }

  character(id: string): Character {
    return this.records.get('character', id);
  }

  visibleCharacter(id: string): Character {
    const character = this.character(id);

    // Worded as for a deleted one, so that the refusal gives nothing away.
    if (isSecret(character) && this.actor.role !== 'gm')
      refuse('That character is no longer at this table.', 'not-found');
    return character;
  }

  ownCharacter(id: string): Character {
    const character = this.visibleCharacter(id);
    if (!controls(this.actor, character)) refuse(`You do not play ${character.name}.`, 'forbidden');
    return character;
  }

  createCharacter(blueprint: Blueprint, side: Profile['side']): Character {
    return buildCharacter(this, blueprint, side);
  }

  edit(characterId: string, change: (character: Character) => void): void {
    this.records.edit('character', characterId, change);
  }

  editBoard(change: (board: unknown) => void): void {
    this.records.edit('board', 'board', ({ board }) => {
      change(board);
    });
  }

  log<Data>(kind: EntryKind<Data>, data: Data, options: LogOptions & Credit = {}): StoredEntry {
    const position = { seq: this.seq, n: this.written.length };
    const { audience, privacy } = audienceFor(this.actor, options);
    const { seatId, name, color } = options.author ?? this.actor;
    const proof = this.cup.takeProof();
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
      heading.seenBy = audience.flatMap((id) => this.records.find('seat', id)?.name ?? []);
    if (proof) heading.proof = proof;
    if (this.undo) heading.undo = this.undo;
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

  note(note: string, options: NoteOptions = {}): void {
    const { overrule, aside, story } = options;
    this.log(
      noteEntry,
      { note, ...(overrule && { overrule }), ...(aside && { aside }), ...(story && { story }) },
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

  /** Tries something on a copy of the table with blank dice, only to hear whether it would be refused. */
  rehearse(work: (trial: TablePlay) => void): void {
    const records = new Map(this.records.everything().map((record) => [record.id, record]));
    const chance = { ...this.context.chance, dice: { roll: (): number => 1 } };
    work(
      new TablePlay({ ...this.state, records }, this.game, this.actor, {
        ...this.context,
        chance,
        script: undefined,
      }),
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

  roll(request: RollRequest): void {
    performRoll(this, request);
  }

  reroll(retry: Retry, faces?: number[]): void {
    reroll(this, retry, faces);
  }

  players(): { id: string; name: string }[] {
    return this.records.all('seat').filter(({ role }) => role === 'player');
  }

  callForRoll(call: RollCall, { stacks } = { stacks: false }): void {
    if (stacks || !isAskedFor(this, call)) askToRoll(this, call);
  }

  ask<Data>({ kind }: PromptName<Data>, waitsFor: Awaited, data: Data): void {
    const askedBy = this.actor.seatId;
    // A replay gives the id again only to the same kind of prompt, so that an old answer cannot reach another.
    const id = this.recorder.draw(`id of ${kind}`, () => this.context.chance.id());
    this.records.put({ id, type: 'prompt', kind, waitsFor, data, seq: this.seq, askedBy });
  }

  prompts<Data>({ kind }: PromptName<Data>): Prompt<Data>[] {
    return this.records.all('prompt').filter((prompt): prompt is Prompt<Data> => prompt.kind === kind);
  }

  outcome(): Outcome {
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
      ...(this.revision && { revision: this.revision }),
    };
  }
}

function notInTheLog(): never {
  refuse('That entry is not in the log.', 'not-found');
}
