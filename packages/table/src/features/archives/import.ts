import { definitionRecord } from '../../core/definition';
import { IMPORT, type Commit } from '../../core/commit';
import { tidy } from '../../core/decide';
import { diceId, diceSecretRecord, type DiceSecret } from '../../core/dice';
import type { Context, TablePlay } from '../../core/play';
import { refuseIfThrown, type StoredRecord } from '../../core/record';
import { RecordMap } from '../../core/record-map';
import { recordsOf, type Change, type TableState } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { SPECTATOR, actorOf, seatRecord } from '../../core/table';
import { View } from '../../core/view';
import { addSecrets } from '../seats/admit';
import { addDevice } from '../seats/devices';
import { addInvites, type OpenedTable } from '../seats/open-table';
import type { Manifest, Seal } from './contents';

export interface ImportedTable {
  commit: Commit;
  records: StoredRecord[];
  answer: OpenedTable;
}

function importCommit(seq: number, at: number, changes: Change[]): Commit {
  return {
    seq,
    key: `import ${seq}`,
    parent: null,
    at,
    body: { type: IMPORT, seatId: null, digest: '', changes },
  };
}

/** Stands in for a commit that published hashes, so that the next export can be verified as well. */
export function sealCommit(seq: number, seals: readonly Seal[], now: number): Commit {
  const changes = seals.map(({ seatId, hash }): Change => {
    const id = diceId(seatId);
    const after: DiceSecret | null = hash === null ? null : { id, type: 'dice', secret: '', hash };
    return { id, before: null, after };
  });
  return importCommit(seq, now, changes);
}

/** Does what any visit or command would, so that a table that cannot bear it is never let in. */
function rehearse(play: TablePlay): void {
  play.rehearse((trial) => {
    if (trial.game.system.readDefinition) trial.records.get(definitionRecord, 'definition');
    const viewers = [SPECTATOR, ...trial.records.all(seatRecord).map(actorOf)];
    for (const viewer of viewers) new View(trial.state, trial.game, viewer);
    for (const character of trial.characters()) trial.game.system.characters.facts(character, trial.options);
    tidy(trial);
  });
}

/** The commit that brings an archive's records to life, with new invites and secrets, and a token for the importer. */
export function importRecords(
  tableId: string,
  game: Rulebook,
  { seq, seatId }: Pick<Manifest, 'seq' | 'seatId'>,
  archived: readonly StoredRecord[],
  context: Context,
): ImportedTable {
  const state: TableState = {
    id: tableId,
    seq,
    records: new RecordMap(archived),
  };
  const play = game.play(state, actorOf(recordsOf(state).get(seatRecord, seatId)), context);

  // Nobody can make a link to the founder's seat, so the one person who has a token must be the founder.
  play.editTable({ founderId: seatId });
  const invites = addInvites(play);
  for (const { id } of play.records.all(seatRecord)) addSecrets(play, id);
  const token = addDevice(play);
  refuseIfThrown('The state of play is not in the shape that its game gives it.', () => {
    rehearse(play);
  });

  const records = play.records.everything();
  // The other records are stored as the table's first snapshot, since they may be too large for one commit.
  const changes = play.records.all(diceSecretRecord).map((after) => ({ id: after.id, before: null, after }));
  return {
    commit: importCommit(seq + 1, context.now, changes),
    records,
    answer: { tableId, seatId, token, invites },
  };
}
