import type { Clock } from '../../apps/server/src/clock';
import type { RelayListener, Relay } from '../../apps/server/src/relay/relay';
import type { World } from './world';

/** Stands for Redis: news from one process to the others, dropped and delayed on the way. */
export class LossyRelay {
  private readonly ears = new Set<{
    processId: string;
    tableId: string;
    listener: RelayListener;
    clock: Clock;
  }>();

  constructor(private readonly world: World) {}

  /** `clock` stops when the process dies. */
  connect(clock: Clock): Relay {
    const { faults, unique } = this.world;
    const processId = unique();
    const arrive = (ear: Parameters<typeof this.ears.add>[0], work: () => void) =>
      ear.clock.after(faults.latency('news delayed'), () => void (this.ears.has(ear) && work()));
    return {
      publish: (tableId, news) => {
        for (const ear of this.ears) {
          if (ear.tableId !== tableId || ear.processId === processId || faults.strikes('news lost')) continue;
          arrive(ear, () => ear.listener.hear(news, processId));
        }
      },
      listen: (tableId, listener) => {
        const ear = { processId, tableId, listener, clock };
        this.ears.add(ear);
        arrive(ear, () => listener.subscribed());
        return () => void this.ears.delete(ear);
      },
    };
  }
}
