import { verify, type Check, type EntryHeader, type Sighting, type Stake } from '@offcuff/rules';
import {
  diceId,
  throwsOf,
  type Envelope,
  type RecordMap,
  type SeenRecord,
  type Update,
} from '@offcuff/table';

/** Past this many, the oldest rolls are treated as if loaded from history. */
const REMEMBERED = 2_000;

function remember<Key, Value>(memory: Map<Key, Value>, key: Key, value: Value): void {
  memory.set(key, value);
  for (const oldest of memory.keys()) {
    if (memory.size <= REMEMBERED) return;
    memory.delete(oldest);
  }
}

function hashesIn(records: RecordMap<SeenRecord>): Map<string, string> {
  const seatIdOf = (id: string): string => id.slice(diceId('').length);
  return new Map(
    records
      .ofType('dice')
      .flatMap((record) => (record.type === 'dice' ? [[record.hash, seatIdOf(record.id)] as const] : [])),
  );
}

/** Remembers what a client held and sent before each roll, across reconnects, to check the roll against. */
export class Auditor {
  /** Goes up whenever an entry that has not changed may get another verdict. */
  revision = 0;
  private readonly sightings = new Map<number, Sighting>();
  private readonly spent = new Map<string, true>();
  private readonly stakes = new Map<string, Stake & { sentAfter: number }>();
  private readonly answers = new Map<number, Stake>();
  private readonly verdicts = new WeakMap<
    EntryHeader,
    { answered?: Stake | undefined; check?: Check | undefined }
  >();
  private held = new Map<string, string>();

  /** `seq` is the newest commit that the client holds. */
  sending({ fair }: Envelope, seatId: string, seq: number): void {
    if (fair && !this.stakes.has(fair.nonce))
      remember(this.stakes, fair.nonce, { ...fair, seatId, sentAfter: seq });
  }

  answered({ fair }: Envelope, seq: number): void {
    const stake = fair && this.stakes.get(fair.nonce);
    // An older commit means that another tab sent the command first, with a nonce of its own.
    if (!stake || seq <= stake.sentAfter) return;
    remember(this.answers, seq, stake);
    this.revision++;
  }

  /** Call with a snapshot's records, and after `witness` with those that an update left. */
  hold(records: RecordMap<SeenRecord>): void {
    this.held = hashesIn(records);
  }

  witness({ seq, entries }: Update): void {
    const written = entries.filter((entry) => entry.seq === seq);
    if (written.length === 0) return;
    const secrets = written.flatMap(({ proof }) => proof?.secret ?? []);
    const reused = secrets.some((secret) => this.spent.has(secret));
    for (const secret of secrets) remember(this.spent, secret, true);
    const rewritten = entries.filter((entry) => entry.seq !== seq);
    remember(this.sightings, seq, { written, rewritten, held: this.held, reused });
  }

  /** What can be said of an entry's dice. Nothing, if it has none. */
  check(entry: EntryHeader): Check | undefined {
    const answered = this.answers.get(entry.seq);
    const known = this.verdicts.get(entry);
    if (known && known.answered === answered) return known.check;
    const staked = entry.proof && this.stakes.get(entry.proof.nonce);
    const check = verify(entry, { sighting: this.sightings.get(entry.seq), answered, staked }, throwsOf);
    this.verdicts.set(entry, { answered, check });
    return check;
  }
}
