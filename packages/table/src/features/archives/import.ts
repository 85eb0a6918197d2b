import type { Context } from '../../core/context';
import type { Rulebook } from '../../core/rulebook';
import { TablePlay } from '../../core/play';
import { tidy } from '../../core/tidy';
import { addSecrets } from '../seats/admit';
import { addDevice } from '../seats/devices';
import { addInvites, type OpenedTable } from '../seats/open-table';
import { SPECTATOR, actorOf } from '../seats/tokens';
import type { Change, Commit } from '../../core/commit';
import { Draft } from '../../core/draft';
import { diceId, type StoredRecord, type TableState } from '../../core/table';
import { View } from '../../core/view';
import { tryOut, type ArchivedRecord, type Manifest, type Seal } from './contents';
import { IMPORT } from '../../core/imported';

export interface Arrival {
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
    return { id, before: null, after: hash === null ? null : { id, type: 'dice', secret: '', hash } };
  });
  return importCommit(seq, now, changes);
}

/** Does what any visit or command would, so that a table that cannot bear it is never let in. */
function rehearse(play: TablePlay): void {
  play.rehearse((trial) => {
    const viewers = [SPECTATOR, ...trial.records.all('seat').map(actorOf)];
    for (const viewer of viewers) new View(trial.state, trial.game, viewer);
    for (const character of trial.characters()) trial.game.system.characters.facts(character);
    tidy(trial);
  });
}

/** The commit that brings an archive's records to life, with new invites and secrets, and a token for the importer. */
export function arrive(
  tableId: string,
  game: Rulebook,
  { seq, seatId }: Manifest,
  archived: readonly ArchivedRecord[],
  context: Context,
): Arrival {
  const state: TableState = {
    id: tableId,
    seq,
    records: new Map(archived.map((record) => [record.id, record])),
  };
  const play = new TablePlay(state, game, actorOf(new Draft(state.records).get('seat', seatId)), context);

  // Nobody can make a link to the founder's seat, so the one person who has a token must be the founder.
  play.records.put({ ...play.table, founderId: seatId });
  const invites = addInvites(play);
  for (const { id } of play.records.all('seat')) addSecrets(play, id);
  const token = addDevice(play);
  tryOut('The state of play', () => {
    rehearse(play);
  });

  const records = play.records.everything();
  const changes = records.map((after) => ({ id: after.id, before: null, after }));
  return {
    commit: importCommit(seq + 1, context.now, changes),
    records,
    answer: { tableId, seatId, token, invites },
  };
}
