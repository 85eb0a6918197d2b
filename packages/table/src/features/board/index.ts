import * as z from 'zod';
import { defineRecord, pick, readStored, stringsIn } from '../../core/record';
import { defineFeature } from '../../core/rulebook';
import { isOpenTo } from '../../core/table';
import { upgradeField } from '../../core/upgrades';
import { characterRecord, fromSceneOf } from '../characters/record';

/** What the game keeps for the whole table, such as the fight in progress. */
export const boardRecord = defineRecord({
  type: 'board',
  schema: z.object({ id: z.literal('board'), type: z.literal('board'), board: z.unknown() }),
  gameUpgrades: (_record, { system }) =>
    system.board.upgrades?.map((upgrade) => upgradeField('board', upgrade)),
  project(record, viewer, records, { system }) {
    if (viewer.role === 'gm') return pick(record, 'board');
    const open = isOpenTo(viewer, 'galleryStage', records);
    return {
      ...pick(record),
      board: open
        ? system.board.project(record.board, viewer, (id) =>
            fromSceneOf(viewer, records).find(characterRecord, id),
          )
        : system.board.initial,
    };
  },
  references: ({ board }) => ({ needs: stringsIn(board) }),
  asPrep: (record, { system: { board } }) => ({
    ...record,
    board: { ...(board.initial as object), ...board.asPrep?.(record.board) },
  }),
  imported: (record, { system }) => ({
    ...record,
    ...readStored(z.object({ board: system.board.schema }), record),
  }),
});

export const board = defineFeature({ records: [boardRecord] });
