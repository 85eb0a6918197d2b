import { Refused } from '@offcuff/rules';
import { commandKey, type Pass } from '@offcuff/table';
import { OUT_OF_TURN } from './refusals';
import type { Services } from './services';

/** Holds a command back until the one that it `follows` is in the database, whichever process put it there. */
export class CommandOrder {
  /** The id of each seat's last stored command, which nearly always saves a query. */
  private readonly lastIds = new Map<Pass['seatId'], string>();

  constructor(
    private readonly tableId: string,
    private readonly services: Pick<Services, 'store' | 'chance'>,
  ) {}

  stored({ seatId }: Pass, id: string): void {
    this.lastIds.set(seatId, id);
  }

  async requireStored({ seatId }: Pass, id: string): Promise<void> {
    if (this.lastIds.get(seatId) === id) return;
    const { store, chance } = this.services;
    // An anonymous command is filed under no seat.
    for (const signer of [seatId ?? '', ''])
      if (await store.findCommit(this.tableId, commandKey(signer, { id }, chance.hash))) return;
    throw new Refused(OUT_OF_TURN);
  }
}
