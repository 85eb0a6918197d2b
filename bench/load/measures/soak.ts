import { printTable } from '../../figures';
import { OFFCUFF } from '../contenders';
import { Rig } from '../rig';
import { paced } from '../rounds';
import { residentMegabytes } from '../usage';

const TABLES = 1_000;
const PACE = 500;

export function soak(quick: boolean): Promise<void> {
  return Rig.using([OFFCUFF], async (rigs) => {
    for (const rig of rigs) {
      await rig.seat(TABLES);
      const sizes = [residentMegabytes(rig.pid)];
      while (sizes.length <= (quick ? 2 : 10)) {
        await paced(rig, 59, PACE);
        sizes.push(residentMegabytes(rig.pid));
      }
      printTable(
        [
          `${TABLES.toLocaleString('en')} tables, ${PACE} rolls a second: minute`,
          ...sizes.map((_, minute) => String(minute)),
        ],
        [['Resident MB', ...sizes.map((size) => size.toFixed(0))]],
      );
    }
  });
}
