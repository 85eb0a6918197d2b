import { Refused, counted, figure, type Fault } from '@offcuff/rules';
import { SYSTEMS } from '@offcuff/rules/systems';
import { Audit, definitionRecord, rulebookOf, tableRecord } from '@offcuff/table';
import { ArchiveReader } from '../archive/reader';
import { errorCode } from '../errors';
import { printable } from './terminal';

const EXIT = { consistent: 0, inconsistent: 1, unreadable: 2 };
const FAILURES_SHOWN = 20;
const LONGEST_QUOTE = 120;

const FAULTS: Record<Fault, string> = {
  secret: 'its secret is not the one whose hash was published before it, or was used before',
  nonce: 'its nonce is not the one that was sent',
  draws: 'its draws do not follow from its secret and nonce',
  faces: 'the dice that it shows are not the ones drawn',
  total: 'its total does not follow from its dice',
  withheld: 'a secret was spent on it, but it has no proof',
  rewritten: 'its dice were changed afterwards',
};

async function audit(archive: ArchiveReader): Promise<number> {
  const records = await archive.records();
  const table = records.find((record) => tableRecord.is(record));
  const gameName =
    records.find((record) => definitionRecord.is(record))?.game.name ?? archive.game.system.info.name;
  console.log(
    printable(`${table?.name} (${gameName}), exported ${archive.manifest.exportedAt.slice(0, 10)}`),
  );
  const past = new Audit(archive.game.throwsOf);
  const count = { whole: 0, partly: 0, failed: 0, hidden: 0, typed: 0, 'no-proof': 0 };
  for await (const { seq, entries, seals } of archive.past()) {
    for (const { entry, check } of past.follow({ seq, entries: entries.map(({ full }) => full), seals })) {
      if (check.verdict === 'unchecked') count[check.because]++;
      else if (check.verdict !== 'mismatch') count[check.partly ? 'partly' : 'whole']++;
      else if (++count.failed <= FAILURES_SHOWN)
        console.log(
          printable(
            `FAILED entry ${entry.id}: ${FAULTS[check.fault]}. “${entry.text.slice(0, LONGEST_QUOTE)}”`,
          ),
        );
    }
  }

  const rows: [number, string][] = [
    [count.whole, 'consistent'],
    [count.partly, 'consistent, with other dice on the card that the proof does not cover'],
    [count.hidden, 'not checkable: hidden'],
    [count.typed, 'not checkable: real dice, typed in'],
    [count['no-proof'], 'not checkable: rolled with no proof'],
    [count.failed, 'FAILED'],
  ];
  for (const [rolls, what] of rows) if (rolls > 0) console.log(`${figure(rolls).padStart(9)}  ${what}`);
  if (count.failed > 0) {
    console.log(`${counted(count.failed, 'roll')} failed the check.`);
    return EXIT.inconsistent;
  }
  console.log(
    count.whole + count.partly > 0
      ? 'Every roll with a proof follows from its secret, and each secret from the hash published before it.'
      : 'No roll in this archive has a proof, so there was nothing to check.',
  );
  return EXIT.consistent;
}

/** Returns the exit code. */
export async function verify(file: string | undefined): Promise<number> {
  if (file === undefined) {
    console.error('Say which export to check: offcuff verify FILE');
    return EXIT.unreadable;
  }
  try {
    const games = new Map(SYSTEMS.map((system) => [system.info.id, rulebookOf(system)]));
    return await ArchiveReader.use(file, games, audit);
  } catch (error) {
    if (error instanceof Refused) console.error(printable(error.message));
    else if (errorCode(error) === 'ENOENT') console.error(`There is no file ${file}.`);
    else if (errorCode(error)) console.error(`Cannot read ${file} (${errorCode(error)}).`);
    else console.error(error);
    return EXIT.unreadable;
  }
}
