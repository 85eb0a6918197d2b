import {
  groupBy,
  type Character,
  type EntryHeader,
  type Game,
  type GameSystem,
  type Prompt,
  type Refusal,
  type Viewer,
} from '@offcuff/rules';
import type * as z from 'zod';
import { commitBody, type Commit, type Decision, type History, type Past } from '../core/commit';
import { decide, pastWanted, sessionWanted, wantedFor } from '../core/decide';
import { entryIdAt, formsFor, type Position, type StoredEntry } from '../core/log';
import type { Context } from '../core/play';
import { RecordMap } from '../core/record-map';
import { apply, patchOf, type TableState } from '../core/records';
import type { Feature, PartOf, Rulebook } from '../core/rulebook';
import { SPECTATOR, actorOf } from '../core/table';
import { newestTextId } from '../core/texts';
import { amendedSeqs, familyOf, replayStart } from '../core/undo/timeline';
import { View } from '../core/view';
import type { FEATURES, SeenRecord } from '../features/index';
import { admit } from '../features/seats/admit';
import { openTable } from '../features/seats/open-table';
import { rulebookOf } from '../game-play';
import { scriptedChance, type ScriptedChance } from './scripted-chance';

type AnyRecord = z.infer<PartOf<(typeof FEATURES)[number], 'records'>['schema']>;
type StoredType = AnyRecord['type'];
type RecordOf<Type extends StoredType> = Extract<AnyRecord, { type: Type }>;
type Fields = Record<string, unknown>;
type Entry = EntryHeader & Fields;

/** Everything is saved and read back, as it would be through the database. */
function stored<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** A table with no server: a GM, and the players Ana and Ben. People and characters go by name. */
export class TestTable<G extends Game = Game> {
  readonly state: TableState = { id: 'table1', seq: 0, records: new RecordMap() };
  readonly commits: Commit[] = [];
  readonly entries = new Map<string, StoredEntry>();
  /** Never taken from, so a fork can share it. */
  readonly texts = new Map<string, string>();
  readonly game: Rulebook;
  readonly chance: ScriptedChance;
  readonly invites: { player: string; spectator: string };

  constructor(system: GameSystem<G>, seed?: number, features?: readonly Feature[], game?: unknown) {
    this.game = rulebookOf(system, features);
    this.chance = scriptedChance(seed);
    const request = { name: 'Friday', system: system.info.id, gmName: 'GM', game };
    const { decision, answer } = openTable(this.state, this.game, request, this.context());
    this.commit('table.open', null, decision);
    this.invites = answer.invites;
    this.join('Ana').join('Ben');
  }

  context(): Context {
    return { now: 1_000 * this.state.seq, chance: this.chance };
  }

  join(name: string): this {
    this.commit(
      'seat.join',
      null,
      admit(this.state, this.game, { invite: this.invites.player, name }, this.context()).decision,
    );
    return this;
  }

  /** A copy to try things on, which leaves this table and its dice as they are. */
  fork(): this {
    let count = 0;
    return Object.assign(Object.create(this) as this, {
      state: { ...this.state, records: new RecordMap(this.state.records.values()) },
      commits: [...this.commits],
      entries: new Map(this.entries),
      chance: { ...scriptedChance(this.state.seq), id: () => `fork${++count}x` },
    });
  }

  /** The next command must roll exactly these. */
  dice(...faces: number[]): this {
    this.chance.script.push(...faces);
    return this;
  }

  /** Returns the refusal, if there is one. */
  try(who: string, type: string, fields: Fields = {}): Refusal | undefined {
    const envelope = stored({ id: `command ${this.state.seq}`, type, ...fields });
    const actor = actorOf(this.seat(who));
    const wanted = wantedFor(this.game, envelope);
    const cited = this.commits[(wanted.commitSeq ?? 0) - 1];
    const history = wanted.entry && this.history(wanted.entry);
    const from = pastWanted(wanted, history);
    const text = this.texts.get(newestTextId(this.state, this.game, wanted.textOf) ?? '');
    const session = sessionWanted(wanted, this.state);
    const context = {
      ...this.context(),
      actor,
      history,
      cited,
      text,
      sessionLog: session
        ? [...this.entries.values()].filter(({ full }) => full.session <= session)
        : undefined,
      past: from ? this.past(from) : undefined,
    };
    const { value: decision, refusal } = decide(this.state, this.game, envelope, context);
    if (decision) this.commit(type, actor.seatId, decision);
    return refusal ?? decision.refusal;
  }

  do(who: string, type: string, fields: Fields = {}): this {
    const refusal = this.try(who, type, fields);
    if (refusal) throw new Error(`${type} was refused: ${refusal.message}`);
    if (this.chance.script.length > 0)
      throw new Error(`${type} left dice unrolled: ${this.chance.script.join(', ')}`);
    return this;
  }

  /** The message of a refusal that must come, and must change nothing. */
  refused(who: string, type: string, fields: Fields = {}): string {
    const before = JSON.stringify([[...this.state.records], [...this.entries]]);
    const refusal = this.try(who, type, fields);
    if (!refusal) throw new Error(`${type} was not refused`);
    if (before !== JSON.stringify([[...this.state.records], [...this.entries]]))
      throw new Error(`A refused ${type} changed the table`);
    this.chance.script.length = 0;
    return refusal.message;
  }

  set(key: string, value: unknown, group = 'options'): this {
    return this.do('GM', 'table.set', { group, key, value });
  }

  /** Answers the oldest open prompt of a kind. */
  answer(who: string, kind: string, answer?: unknown): this {
    return this.do(who, 'prompt.answer', { promptId: this.prompt(kind).id, answer });
  }

  all<Type extends StoredType>(type: Type): RecordOf<Type>[] {
    return [...this.state.records.values()].filter(
      (record): record is RecordOf<Type> => record.type === type,
    );
  }

  seat(name: string): RecordOf<'seat'> {
    return found(
      this.all('seat').find((seat) => seat.name === name),
      `seat ${name}`,
    );
  }

  sheet(name: string): Character<G['sheet']> {
    return found(
      this.all('character').find((character) => character.name === name),
      `character ${name}`,
    );
  }

  id(characterName: string): string {
    return this.sheet(characterName).id;
  }

  get board(): G['board'] {
    return found(this.all('board')[0], 'board').board;
  }

  prompts(kind?: string): Prompt[] {
    return this.all('prompt').filter((prompt) => kind === undefined || prompt.kind === kind);
  }

  prompt(kind: string): Prompt {
    return found(this.prompts(kind)[0], `prompt ${kind}`);
  }

  /** `who` is a seat's name, or "spectator". */
  viewer(who: string): Viewer {
    return who === 'spectator' ? SPECTATOR : actorOf(this.seat(who));
  }

  view(who: string): SeenRecord[] {
    return new View(this.state, this.game, this.viewer(who)).records();
  }

  log(who = 'GM'): Entry[] {
    return formsFor([...this.entries.values()], this.viewer(who), this.state) as Entry[];
  }

  last(kind: string, who = 'GM'): Entry {
    return found(
      this.log(who).findLast((entry) => entry.kind === kind),
      `${kind} entry`,
    );
  }

  /** All that someone has been sent, to search for secrets. */
  knownTo(who: string): string {
    return JSON.stringify([this.view(who), this.log(who)]);
  }

  commit(type: string, seatId: string | null, decision: Decision): void {
    const kept = stored(decision);
    const at = this.context().now;
    const seq = ++this.state.seq;
    const body = commitBody({ type, seatId, digest: '' }, kept, seq, kept.changes);
    this.commits.push({ seq, key: String(seq), parent: kept.parent, at, body });
    apply(this.state.records, patchOf(kept.changes));
    for (const { id, text } of kept.texts ?? []) this.texts.set(id, text);
    for (const entry of kept.entries) this.entries.set(entry.full.id, entry);
  }

  private past(seq: number): Past {
    const entries = groupBy(this.entries.values(), (entry) => entry.seq);
    return this.commits.slice(replayStart(this.commits, seq) - 1).map((commit) => ({
      commit,
      entries: [
        ...(commit.body.amended ?? []).flatMap((id) => this.entries.get(id) ?? []),
        ...(entries.get(commit.seq) ?? []),
      ],
    }));
  }

  private history(wanted: Position | 'newest'): History | undefined {
    const entries = [...this.entries.values()];
    const entry = wanted === 'newest' ? entries.at(-1) : this.entries.get(entryIdAt(wanted));
    if (!entry) return undefined;
    const commits = familyOf(this.commits, entry.seq);
    const seqs = commits.flatMap((commit) => [commit.seq, ...amendedSeqs(commit)]);
    return { entry, commits, entries: entries.filter(({ seq }) => seqs.includes(seq)) };
  }
}

function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`There is no ${what}`);
  return value;
}
