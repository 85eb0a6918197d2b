import {
  LIMITS,
  checkTableSize,
  figure,
  parseTableDice,
  profileSchema,
  refuse,
  type Character,
  type Prompt,
} from '@offcuff/rules';
import * as z from 'zod';
import type { Rulebook } from '../../core/rulebook';
import { fogId, mapId, sceneryId } from '../maps/records';
import { savedRollsId } from '../../core/table';
import { readPart, tryOut, type ArchivedRecord, type Manifest } from './contents';
import { plainIdField, recordSchemas } from './record-schemas';

/** Found by these ids without a look at their type. */
const SINGLES = ['table', 'board', 'invites', 'safety'];
const profile = profileSchema.extend({ id: plainIdField });
const typed = z.object({ type: z.string().max(100) });

function invalid(why: string): never {
  refuse(why, 'invalid');
}

/** Takes an archive's records one by one, and refuses any that this server could not have made. */
export class RecordReader {
  private readonly records = new Map<string, ArchivedRecord>();
  private readonly schemas: ReadonlyMap<string, z.ZodType<ArchivedRecord>>;

  constructor(
    private readonly game: Rulebook,
    private readonly manifest: Manifest,
  ) {
    this.schemas = new Map(Object.entries(recordSchemas(game.system)));
  }

  add(input: unknown): void {
    if (this.records.size >= LIMITS.records)
      refuse(`A table can hold at most ${figure(LIMITS.records)} things.`, 'limit');
    const record = this.parse(input);
    if (this.records.has(record.id)) invalid('Two records have the same id.');
    if (record.id !== this.dueId(record)) invalid('That record cannot have that id.');
    if (record.type === 'prompt') this.checkPrompt(record);
    if (record.type === 'random-table') {
      parseTableDice(record.dice);
      checkTableSize(record.rows);
    }
    this.records.set(record.id, record);
  }

  /** Checks the records against each other. */
  finish(): ArchivedRecord[] {
    const records = [...this.records.values()];
    for (const type of ['table', 'board']) if (!this.records.has(type)) invalid(`It has no ${type} record.`);
    const gm = this.records.get(this.manifest.seatId);
    if (gm?.type !== 'seat' || gm.role !== 'gm') invalid('It has no seat for the GM who exported it.');
    // Scenes and random tables are not counted, since undoing a deletion could take a table past their limits.
    if (records.filter(({ type }) => type === 'seat').length > LIMITS.players + 1)
      refuse(`A table can have at most ${LIMITS.players + 1} seats.`, 'limit');
    return records;
  }

  private parse(input: unknown): ArchivedRecord {
    const { type } = readPart(typed, input);
    if (type !== 'character')
      return readPart(this.schemas.get(type) ?? invalid(`An archive holds no “${type}” records.`), input);
    const sheet = readPart(this.game.system.characters.sheet, input);
    return { ...readPart(profile, input), ...sheet } satisfies Character;
  }

  private dueId(record: ArchivedRecord): string {
    if (record.type === 'map') return mapId(record.sceneId);
    if (record.type === 'fog') return fogId(record.sceneId);
    if (record.type === 'scenery') return sceneryId(record.sceneId);
    if (record.type === 'saved-rolls') return savedRollsId(this.manifest.seatId);
    return SINGLES.includes(record.id) ? record.type : record.id;
  }

  private checkPrompt({ kind: name, data, seq }: Prompt): void {
    const kind = this.game.prompts.get(name) ?? invalid(`This game has no “${name}” prompts.`);
    if (seq > this.manifest.seq) invalid('A prompt is later than the archive.');
    if (name.startsWith('roll.')) this.checkRequests(data);
    tryOut('That prompt', () => {
      z.string().parse(kind.title(data));
      z.string().parse(kind.title(kind.cover?.(data) ?? data));
      z.string().nullable().parse(kind.waiting(data));
    });
  }

  /** Pools and odds are worked out from these, with no second look. */
  private checkRequests(data: unknown): void {
    if (typeof data !== 'object' || data === null) return;
    const { terms, choice } = this.game.system.rolls;
    for (const [key, value] of Object.entries(data)) {
      if (key === 'terms') readPart(terms, value);
      else if (key === 'choice' || key === 'defence') readPart(choice.nullable(), value);
      else this.checkRequests(value);
    }
  }
}
