import type { Check, Credentials, Sent, Status, TableClient } from '@offcuff/client';
import {
  controls,
  type Character,
  type EntryHeader,
  type Figure,
  type Game,
  type GameInfo,
  type Refusal,
  type Viewer,
} from '@offcuff/rules';
import {
  RecordMap,
  mapId,
  type Presence,
  type SeenOf,
  type SeenRecord,
  type TableIntent,
  type TableRecord,
} from '@offcuff/table';
import { SvelteSet } from 'svelte/reactivity';
import type { GameListing, GameView } from '../systems/view';
import { isCounting, noteRequest } from '../ui/double-tap';
import { UiState } from './ui-state.svelte';
import { owns, plays, type Owned } from './ownership';
import { Predictions } from './predictions';
import { PREDICTORS } from './predictors';

const TUMBLE = 600;

/** Exposes the client's copy of the table as reactive state, with the queries that screens need. */
export class Table<G extends Game = Game, GameIntent extends { type: string } = never> {
  readonly ui = new UiState<G>();
  /** Entries whose dice are still tumbling. */
  readonly fresh = new SvelteSet<string>();
  status = $state<Status>('connecting');
  dismissal = $state.raw<Refusal>();
  unsent = $state(0);
  /** The newest commit that has arrived. */
  seq = $state(0);
  presence = $state.raw<Presence>({ seats: [], spectators: 0 });
  you = $state.raw<Viewer>({ role: 'spectator', seatId: null });
  entries = $state.raw<readonly EntryHeader[]>([]);
  /** This person's messages that are not in the log yet. */
  unsavedLines = $state.raw<readonly EntryHeader[]>([]);
  hasOlder = $state(false);
  /** The last entry written while this page was open. */
  newest = $state.raw<EntryHeader>();
  /** The records as the server last sent them, with nothing predicted. */
  saved = $state.raw(new RecordMap<SeenRecord>());
  readonly predictions: Predictions;
  /** This hears of each command as it is sent. */
  onsend: ((answer: Promise<Sent>) => void) | undefined;
  private importedThrough = $state(0);
  private auditRevision = $state(0);
  /** The command last sent, while it is unanswered. */
  private awaited: { type: string } | undefined;
  private records = $state.raw(new RecordMap<SeenRecord>());
  /** What the screens have open, once for each screen that needs it. */
  private opened: string[] = [];

  readonly record = $derived(this.records.get('table') as TableRecord);
  readonly settings = $derived(this.record.settings);
  readonly options = $derived(
    (this.find('definition', 'definition')?.game ?? this.record.options) as G['options'],
  );
  readonly board = $derived(this.find('board', 'board')?.board as G['board']);
  readonly isGm = $derived(this.you.role === 'gm');
  /** The GM can keep the stage from spectators. */
  readonly seesStage = $derived(this.you.seatId !== null || this.settings.galleryStage);
  /** Changes whenever something other than chat happens. */
  readonly lastEventId = $derived(this.entries.findLast(({ kind }) => kind !== 'chat')?.id);
  readonly seats = $derived(this.all('seat'));
  /** Every character in sight, with or without its numbers, oldest first. Other scenes' foes are left out. */
  readonly cast = $derived(
    [...(this.all('character') as Character<G['sheet']>[]), ...this.all('figure')]
      .filter((one) => this.isAtHand(one))
      .sort(
        (left, right) =>
          left.since - right.since || left.name.localeCompare(right.name, undefined, { numeric: true }),
      ),
  );
  readonly characters = $derived(this.cast.filter((one) => one.type === 'character'));
  /** The scene on this person's stage. */
  readonly scene = $derived(
    this.find('scene', this.ui.sceneId) ?? this.find('scene', this.record.shownSceneId),
  );
  readonly map = $derived(
    this.scene && !this.scene.partial ? this.find('map', mapId(this.scene.id)) : undefined,
  );
  /** These are the active characters that this person can act for. */
  readonly playable = $derived(
    this.characters.filter((one) => one.status === 'active' && this.controls(one)),
  );

  constructor(
    readonly client: TableClient,
    readonly credentials: Credentials,
    readonly listing: GameListing,
    readonly game: GameView<G>,
    /** This is true while the GM views the table as someone else. `credentials` are then the GM's, not those of `you`. */
    readonly isViewAs = false,
  ) {
    this.predictions = new Predictions({ ...PREDICTORS, ...game.predictors });
    this.copy();
    client.on('change', () => this.copy());
    client.on('refused', ({ message }) => (this.ui.problem = message));
    client.on('delayed', ({ message }) => this.ui.stillTrying(message));
    client.on('mismatch', ({ author }) => {
      this.ui.problem = `A roll by ${author?.name ?? 'someone'} failed its check. Do not trust it: its card in the log says why.`;
    });
    client.on('entry', (entry) => {
      this.newest = entry;
      this.fresh.add(entry.id);
      setTimeout(() => this.fresh.delete(entry.id), TUMBLE);
    });
  }

  /** The game's name and what it says of itself. */
  get info(): GameInfo {
    return { ...this.listing.info, ...this.game.info?.(this.options) };
  }

  /** Spectators, and a GM who is viewing as someone else, can only look. */
  get seated(): boolean {
    return this.you.seatId !== null && !this.isViewAs;
  }

  all<Type extends SeenRecord['type']>(type: Type): SeenOf<Type>[] {
    return this.records.ofType(type) as SeenOf<Type>[];
  }

  inScene<Type extends SeenRecord['type']>(type: Type, sceneId: string): SeenOf<Type>[] {
    return this.records.inScene(sceneId).filter((record): record is SeenOf<Type> => record.type === type);
  }

  /** Has the server send a scene, a record or a type of record whole, until the returned function is called. */
  open(id: string): () => void {
    this.setOpened([...this.opened, id]);
    return () => this.setOpened(this.opened.toSpliced(this.opened.indexOf(id), 1));
  }

  /** Whether a record, or every record of a type, has arrived whole. */
  isWhole(id: string): boolean {
    return ![this.records.get(id), ...this.records.ofType(id)].some((record) => record?.partial);
  }

  find<Type extends SeenRecord['type']>(type: Type, id: string | null | undefined): SeenOf<Type> | undefined {
    const record = this.records.get(id ?? '');
    return record?.type === type ? (record as SeenOf<Type>) : undefined;
  }

  /** An entry as it now stands, if that part of the log has been loaded. */
  current(entry: EntryHeader): EntryHeader {
    return this.entries.findLast(({ id }) => id === entry.id) ?? entry;
  }

  character(id: string | null | undefined): Character<G['sheet']> | undefined {
    return this.find('character', id);
  }

  castMember(id: string | null | undefined): Character<G['sheet']> | Figure | undefined {
    return this.character(id) ?? this.find('figure', id);
  }

  /** Tells whether someone is out of the fight. A figure comes without its sheet, so the server supplies the answer. */
  isDown(member: Character<G['sheet']> | Figure): boolean {
    return member.type === 'figure' ? member.down : this.game.isDown(member, this.options);
  }

  controls(character: Owned): boolean {
    return controls(this.you, character);
  }

  owns(character: Owned): boolean {
    return owns(this.you, character);
  }

  plays(character: Owned): boolean {
    return plays(this.you, character);
  }

  /** Entries that were imported from an archive cannot be undone, corrected or rolled again. */
  isImported({ seq }: Pick<EntryHeader, 'seq'>): boolean {
    return seq <= this.importedThrough;
  }

  check(entry: EntryHeader): Check | undefined {
    // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- read so that a new verdict redraws
    this.auditRevision;
    return this.client.auditor.check(entry);
  }

  /** Sends a command and returns any refusal, for a form to show beside itself. */
  async send(intent: TableIntent | GameIntent): Promise<Sent> {
    const command: { type: string } = intent;
    noteRequest();
    this.awaited = command;
    const answer = this.client.send($state.snapshot(command));
    this.onsend?.(answer);
    const sent = await answer;
    if (this.awaited === command) this.awaited = undefined;
    return sent;
  }

  /** Sends a command and shows any refusal as a notice. A second press before the answer does nothing. */
  async act(intent: TableIntent | GameIntent): Promise<void> {
    if (JSON.stringify(intent) === JSON.stringify(this.awaited) && !isCounting()) return;
    // The old notice is cleared before sending, so that a warning caused by this command is not cleared with it.
    this.ui.problem = '';
    const { refusal } = await this.send(intent);
    if (refusal) this.ui.problem = refusal.message;
  }

  /** Only a GM is sent the foes of other scenes. Those stay at hand for as long as they are in the fight. */
  private isAtHand({ id, sceneId }: { id: string; sceneId?: string }): boolean {
    return (
      sceneId === this.scene?.id ||
      !this.find('scene', sceneId) ||
      this.game.composer.fightId?.(this.board, id) !== undefined
    );
  }

  private setOpened(opened: string[]): void {
    this.opened = opened;
    // One screen often closes a scene just as the next opens it, so the server is told only where that ends.
    queueMicrotask(() => {
      if (this.opened === opened) this.client.open(opened);
    });
  }

  private copy(): void {
    const { status, dismissal, unsent, presence, replica } = this.client;
    this.status = status;
    this.dismissal = dismissal;
    this.unsent = unsent;
    if (status === 'live' && unsent === 0) this.ui.caughtUp();
    this.presence = presence;
    this.auditRevision = this.client.auditor.revision;
    if (!replica) return;
    this.seq = replica.seq;
    this.you = replica.you;
    this.importedThrough = replica.importedThrough;
    const { records, lines } = this.predictions.over(replica, this.client.unconfirmed());
    this.saved = replica.records;
    this.records = records;
    this.unsavedLines = lines;
    this.entries = replica.entries;
    this.hasOlder = replica.before !== null;
  }
}
