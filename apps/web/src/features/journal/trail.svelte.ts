import { recall, remember } from '../../browser/storage';
import type { Table } from '../../state/table.svelte';

export const CONTENTS = '';
export const BIN = ' bin';
/** No folder's name starts with a space. */
export const HANDOUTS = ' handouts';
const LONGEST = 50;

/** A page's or a handout's id, or the contents or the bin, with how it was left. */
interface Place {
  id: string;
  scrolled: number;
  editing: boolean;
}

interface Kept {
  places: Place[];
  index: number;
  unfolded: string[];
}

/** Where this person has been in the journal. It is kept between visits. */
export class Trail {
  private readonly kept: Kept;

  constructor({ credentials, you, isViewAs }: Table) {
    const key = `journal:${credentials.tableId}:${you.seatId ?? ''}`;
    const blank = { places: [{ id: CONTENTS, scrolled: 0, editing: false }], index: 0, unfolded: [HANDOUTS] };
    this.kept = $state(isViewAs ? blank : recall(key, blank));
    $effect(() => {
      if (!isViewAs) remember(key, this.kept);
    });
  }

  get here(): Place {
    return this.kept.places[this.kept.index] ?? { id: CONTENTS, scrolled: 0, editing: false };
  }

  get unfolded(): readonly string[] {
    return this.kept.unfolded;
  }

  go(id: string): void {
    if (id === this.here.id) return;
    const { kept } = this;
    kept.places = [...kept.places.slice(0, kept.index + 1), { id, scrolled: 0, editing: false }].slice(
      -LONGEST,
    );
    kept.index = kept.places.length - 1;
  }

  canStep(by: 1 | -1): boolean {
    return this.kept.places[this.kept.index + by] !== undefined;
  }

  step(by: 1 | -1): void {
    if (this.canStep(by)) this.kept.index += by;
  }

  unfold(folders: readonly string[], isOpen = true): void {
    this.kept.unfolded = [
      ...this.unfolded.filter((one) => !folders.includes(one)),
      ...(isOpen ? folders : []),
    ];
  }
}
