import { LIMITS, counted, figure, listed, refuse, type Character } from '@offcuff/rules';
import * as z from 'zod';
import { definedName } from '../../core/definition';
import type { Decision } from '../../core/commit';
import type { TablePlay } from '../../core/play';
import { idOfCopy, withNewIds, withoutOrphans } from '../../core/prep';
import type { StoredRecord } from '../../core/record';
import { RecordMap, sceneOf } from '../../core/record-map';
import { Records, copyOf } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { tableRecord } from '../../core/table';
import { boardRecord } from '../board/index';
import { nameInPlay } from '../characters/foes';
import { characterRecord } from '../characters/record';
import { pageRecord } from '../journal/page';
import { randomTableRecord } from '../random-tables/commands';
import { inOrder, placeInList } from '../scenes/order';
import { PINNED, cardRecord, sceneRecord } from '../scenes/records';
import { changeEffects } from '../sound/playing';
import { soundRecord, soundtrackRecord } from '../sound/records';

/** Something that a GM can choose to bring in. */
export interface AdventurePart {
  id: string;
  kind: 'scene' | 'foe' | 'random-table' | 'sound' | 'folder';
  name: string;
  pages?: number;
  /** The table already has all of it. */
  here: boolean;
}

export interface AdventureContents {
  adventureId: string;
  name: string;
  parts: AdventurePart[];
  /** What cannot come, because it belongs to no part or the adventure is for another game. */
  leftOut: string | null;
}

export const broughtSchema = z.object({
  brought: z.string().nullable().describe('What came in, in words. Null if the table had all of it.'),
});

export type Brought = z.infer<typeof broughtSchema>;

/** What can be chosen, with what it is called and how many a table can hold. */
const CHOOSABLE = [
  { type: sceneRecord.type, noun: 'scene', most: LIMITS.stage.scenes },
  { type: characterRecord.type, noun: 'foe', most: LIMITS.records },
  { type: randomTableRecord.type, noun: 'random table', most: LIMITS.randomTables },
  { type: soundRecord.type, noun: 'sound', most: LIMITS.sound.count },
  { type: pageRecord.type, noun: 'page', most: LIMITS.journal.pages },
];

/** A part, with the records that stand for it. Whatever is in a scene follows from the scene. */
type Listed = Omit<AdventurePart, 'here'> & { records: StoredRecord[] };

/** What makes two records the same thing, whatever their ids: a sound's file, or the file that a page was read from. */
function originOf(record: StoredRecord): string | undefined {
  if (soundRecord.is(record)) return `sound ${record.assetId}`;
  return pageRecord.is(record) && record.source !== null
    ? `page ${record.source} ${record.versions.at(-1)?.textId}`
    : undefined;
}

function sinceOf(record: StoredRecord): number {
  return 'since' in record && typeof record.since === 'number' ? record.since : 0;
}

/** An adventure's prep, as one running table can take parts of it. */
export class Adventure {
  private readonly records: Records;
  private readonly gameName: string;
  private readonly isSameGame: boolean;
  /** The id that each record has at the table, if the table has it already. */
  private readonly here = new Map<string, string>();

  constructor(
    private readonly game: Rulebook,
    private readonly prep: readonly StoredRecord[],
    private readonly play: TablePlay,
  ) {
    const name = definedName(new Records(new RecordMap(prep)));
    this.gameName = name ?? game.system.info.name;
    this.isSameGame = game.system.info.id === play.game.system.info.id && name === definedName(play.records);
    const forAnyGame = (record: StoredRecord): StoredRecord[] => {
      if (game.recordKind(record.type).gameUpgrades) return [];
      return [cardRecord.is(record) ? Object.assign({}, record, { trait: null }) : record];
    };
    const usable = this.isSameGame ? prep : withoutOrphans(game, prep, prep.flatMap(forAnyGame));
    this.records = new Records(new RecordMap(usable));

    const byOrigin = new Map(play.records.everything().map((record) => [originOf(record), record.id]));
    byOrigin.delete(undefined);
    for (const record of this.parts().flatMap(({ records }) => records)) {
      const known = [this.idAtTable(record), record.id].find(
        (id) => play.records.peek(id)?.type === record.type,
      );
      const id = known ?? byOrigin.get(originOf(record));
      if (id !== undefined) this.here.set(record.id, id);
    }
  }

  contents(): Omit<AdventureContents, 'adventureId'> {
    return {
      name: this.records.get(tableRecord, 'table').name,
      parts: this.parts().map(({ records, ...part }) => ({
        ...part,
        here: records.every(({ id }) => this.here.has(id)),
      })),
      leftOut: this.leftOut(),
    };
  }

  /** Puts some parts on the table, unless it has them. A scene brings its sounds, and the foes that are on its map. */
  bring(partIds: readonly string[]): { decision: Decision; answer: Brought } {
    const { play } = this;
    const wholes = this.wholesFor(partIds);
    const inside = wholes.flatMap(({ id }) => this.insideOf(id));
    // Every part has its id from the start, so that a link to one works once it has been brought in too.
    const everyPart = this.parts().flatMap(({ records }) => records);
    const ids = new Map(everyPart.map((one) => [one.id, this.here.get(one.id) ?? this.idAtTable(one)]));
    const oldestFirst = [...wholes, ...inside].toSorted((left, right) => sinceOf(left) - sinceOf(right));
    const orders = this.ordersAfterTable(wholes);
    const copies = withNewIds(this.game, oldestFirst, play.newId(), ids);
    this.requireRoomFor(copies);
    for (const copy of copies)
      play.records.putAny({
        ...this.fitted(copy, ids),
        ...('since' in copy && { since: play.seq }),
        ...(orders.has(copy.id) && { order: orders.get(copy.id) }),
      });
    if (copies.some((copy) => soundRecord.is(copy))) changeEffects(play, (effects) => effects);
    play.requireRoom();

    const counts = CHOOSABLE.flatMap(({ type, noun }) => {
      const { length } = copies.filter((copy) => copy.type === type);
      return length > 0 ? counted(length, noun) : [];
    });
    const brought = counts.length > 0 ? listed(counts) : null;
    const { name } = this.records.get(tableRecord, 'table');
    if (brought) play.note(`${play.actor.name} brought in ${brought} from ${name}.`, { readers: 'gm' });
    return { decision: play.decision(), answer: { brought } };
  }

  private idAtTable({ id }: StoredRecord): string {
    return idOfCopy(this.play.state.id, id);
  }

  private insideOf(sceneId: string): StoredRecord[] {
    return [...this.game.records.values()].flatMap((kind) => this.records.inScene(kind, sceneId));
  }

  private parts(): Listed[] {
    const { records } = this;
    const single = (kind: Listed['kind'], record: StoredRecord, name: string): Listed => ({
      id: record.id,
      kind,
      name,
      records: [record],
    });
    const folders = new Map<string, StoredRecord[]>();
    for (const page of records.all(pageRecord)) {
      const pages = folders.get(page.folder) ?? [];
      pages.push(page);
      folders.set(page.folder, pages);
    }
    return [
      ...inOrder(records.all(sceneRecord)).map((scene) => single('scene', scene, scene.title)),
      ...records.all(characterRecord).flatMap((foe) => (sceneOf(foe) ? [] : single('foe', foe, foe.name))),
      ...records.all(randomTableRecord).map((table) => single('random-table', table, table.name)),
      ...records.all(soundRecord).map((sound) => single('sound', sound, sound.name)),
      ...[...folders]
        .toSorted(([left], [right]) => left.localeCompare(right))
        .map(([name, pages]): Listed => ({
          id: `folder:${name}`,
          kind: 'folder',
          name,
          pages: pages.length,
          records: pages,
        })),
    ];
  }

  private leftOut(): string | null {
    const { length } = this.insideOf(PINNED);
    const pinned =
      length > 0 && `To get its ${counted(length, 'pinned card')} too, import the file as a new table.`;
    return [this.lostBetweenGames(), pinned].filter(Boolean).join(' ') || null;
  }

  private lostBetweenGames(): string | null {
    if (this.isSameGame) return null;
    const { length: foes } = this.prep.filter((record) => characterRecord.is(record));
    const lost = [
      ...(foes > 0 ? [`its ${counted(foes, 'foe')}`] : []),
      ...(this.prep.some((record) => cardRecord.is(record) && record.trait) ? ['its cards’ traits'] : []),
    ];
    return lost.length > 0
      ? `This adventure is for ${this.gameName}, so it comes without ${listed(lost)}.`
      : null;
  }

  /** The records of the chosen parts, and of the other parts that those need, that the table does not have. */
  private wholesFor(partIds: readonly string[]): StoredRecord[] {
    const parts = new Map(this.parts().map(({ id, records }) => [id, records]));
    const isNew = ({ id }: StoredRecord): boolean => !this.here.has(id);
    const chosen = [...new Set(partIds)]
      .flatMap((id) => parts.get(id) ?? refuse('That adventure has no such part.', 'not-found'))
      .filter(isNew);
    const needed = chosen
      .flatMap(({ id }) => this.insideOf(id))
      .flatMap((one): readonly (string | null)[] =>
        soundtrackRecord.is(one) ? [one.music, one.ambience] : (this.game.referencesOf(one).partOf ?? []),
      )
      .flatMap((id) => parts.get(id ?? '') ?? []);
    return [...new Set([...chosen, ...needed.filter(isNew)])];
  }

  /** Places for scenes at the end of the GM's list, and ahead of any scene that is made later. */
  private ordersAfterTable(wholes: readonly StoredRecord[]): Map<string, number> {
    const last = Math.max(this.play.seq, ...this.play.records.all(sceneRecord).map(placeInList));
    return new Map(
      inOrder(wholes.filter((one) => sceneRecord.is(one))).map((scene, index, { length }) => [
        this.idAtTable(scene),
        last + (index + 1) / (length + 1),
      ]),
    );
  }

  private requireRoomFor(copies: readonly StoredRecord[]): void {
    const present = this.play.records.everything();
    for (const { type, noun, most } of CHOOSABLE) {
      const [has = 0, coming = 0] = [present, copies].map(
        (some) => some.filter((one) => one.type === type).length,
      );
      if (coming > 0 && has + coming > most)
        refuse(
          `A table can hold ${counted(most, noun)}, and this one would have ${figure(has + coming)}. Choose fewer, or delete some first.`,
          'limit',
        );
    }
  }

  private fitted(copy: StoredRecord, ids: ReadonlyMap<string | null, string>): StoredRecord {
    if (characterRecord.is(copy)) return this.fittedFoe(copyOf(copy));
    if (!soundtrackRecord.is(copy)) return copy;
    const sounds = { music: ids.get(copy.music) ?? null, ambience: ids.get(copy.ambience) ?? null };
    return { ...copy, ...sounds };
  }

  private fittedFoe(foe: Character): Character {
    const { play } = this;
    const { characters } = play.game.system;
    const luggage = characters.travel?.pack(foe, this.records.get(boardRecord, 'board').board);
    characters.travel?.unpack(play, foe, luggage);
    characters.mend(foe, play.options);
    // One that is in no scene would otherwise walk into whatever is being played.
    return foe.status === 'active' && foe.sceneId === undefined
      ? { ...foe, name: nameInPlay(play, foe.name, undefined), hidden: true }
      : foe;
  }
}
