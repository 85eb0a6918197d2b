import * as z from 'zod';
import type { IntentOf } from '../../game/command';
import type { GameSystem } from '../../game/system';
import { turnCommands } from '../../turns/commands';
import { tidyTurns } from '../../turns/order';
import { rollOffEntry } from '../../turns/roll-off';
import { currentTurn, projectTurns, turnsSchema } from '../../turns/turns';
import { define, rest, sessionStarted, startFight, turnRules } from './commands';
import { buildSheet, planOf, planProblems, planSchema, travel } from './creation';
import { definitionSchema } from './definition';
import { foeColumns } from './foe-columns';
import type { Custom } from './game';
import { info } from './info';
import { odds } from './odds';
import { readGame } from './read';
import { rolls } from './roll';
import { facts, isDown, lastingHarm, mend, numbers, refresh, sheetSchema } from './sheet';

export const commands = [define, rest, startFight, ...turnCommands(turnRules)];
export const entries = [rollOffEntry];

export type CustomIntent = IntentOf<(typeof commands)[number]>;

export const custom: GameSystem<Custom> = {
  info,
  options: {},
  definition: definitionSchema,
  readDefinition: (given) => readGame(given).definition,
  characters: {
    sheet: sheetSchema,
    plan: planSchema,
    build: (play, plan) => buildSheet(plan, play.options, () => play.newId()),
    planOf,
    problems: planProblems,
    facts,
    numbers,
    playerPaths: ['values.*', 'values.*.*.name', 'values.*.*.rating'],
    mend,
    travel,
    foeColumns,
    refresh,
    lastingHarm,
    isDown,
  },
  board: {
    schema: z.object({ turns: turnsSchema.nullable() }),
    initial: { turns: null },
    project: ({ turns }, _viewer, character) => ({ turns: projectTurns(turns, character) }),
    turn: currentTurn,
  },
  rolls,
  odds: [odds],
  commands,
  prompts: [],
  entries,
  tidy(play) {
    tidyTurns(play, turnRules);
  },
  sessionStarted,
};
