import type { Sent } from '@offcuff/client';
import type { SceneMap, TableIntent } from '@offcuff/table';
import type { Table } from '../../state/table.svelte';

/** This person's edits to one map, by commit, so that they can be undone and redone. */
class MapHistory {
  private readonly done = $state<number[]>([]);
  private readonly undone = $state<number[]>([]);
  /** An undo waits for the previous edit, because an edit's commit is not known until the server answers. */
  private latest: Promise<unknown> = Promise.resolve();
  private reversing: Promise<unknown> | undefined;

  constructor(private readonly table: Table) {}

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Sends a command and returns any refusal, for a form to show beside itself. */
  send(intent: TableIntent): Promise<Sent> {
    const answered = this.table.send(intent).then((sent) => {
      if (sent.value) {
        this.done.push(sent.value.seq);
        this.undone.length = 0;
      }
      return sent;
    });
    this.latest = answered;
    return answered;
  }

  async edit(intent: TableIntent): Promise<void> {
    this.report(await this.send(intent));
  }

  undo(): void {
    this.reverse(this.done, this.undone);
  }

  redo(): void {
    this.reverse(this.undone, this.done);
  }

  /** An undo shows only once it is answered, so an edit that builds on what is shown must wait for it. */
  afterUndo(work: () => void): void {
    if (this.reversing) void this.reversing.then(work);
    else work();
  }

  private reverse(from: number[], to: number[]): void {
    const reversed = this.latest.then(async () => {
      const commitSeq = from.pop();
      if (commitSeq === undefined) return;
      const sent = await this.table.send({ type: 'map.undo', commitSeq });
      if (sent.value) to.push(sent.value.seq);
      this.report(sent);
    });
    this.latest = this.reversing = reversed;
    void reversed.then(() => {
      if (this.reversing === reversed) this.reversing = undefined;
    });
  }

  private report({ refusal }: Sent): void {
    if (refusal) this.table.ui.problem = refusal.message;
  }
}

const histories = new WeakMap<Table, Record<string, MapHistory>>();

/** A map's history survives a visit to another scene. A new picture clears it, as its edits were made on the old one. */
export function historyOf(table: Table, { id, tiling }: SceneMap): MapHistory {
  const byMap = histories.get(table) ?? {};
  histories.set(table, byMap);
  return (byMap[`${id} ${tiling?.levels.at(-1)?.tiles.join() ?? ''}`] ??= new MapHistory(table));
}

/** Hiding or showing a foe that stands on the open map is an edit of that map, whichever control does it. */
export function setFoeHidden(table: Table, characterId: string, hidden: boolean): Promise<void> {
  const { map } = table;
  const token = table
    .all('token')
    .find((one) => one.characterId === characterId && one.sceneId === map?.sceneId);
  return map && token
    ? historyOf(table, map).edit({ type: 'token.hide', tokenIds: [token.id], hidden })
    : table.act({ type: 'character.hide', characterId, hidden });
}
