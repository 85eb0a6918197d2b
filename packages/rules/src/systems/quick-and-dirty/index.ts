import type { IntentOf } from '../../game/command';
import type { GameSystem } from '../../game/system';
import { turnCommands } from '../../turns/commands';
import { tidyTurns } from '../../turns/order';
import { rollOffEntry } from '../../turns/roll-off';
import { board } from './board';
import { setOrders, startCombat, turnRules, withdraw } from './combat';
import { buildSheet, itemsToApprove, planOf, planProblems, planSchema, readyFoe } from './creation';
import { foeColumns } from './foe-columns';
import type { QuickAndDirty } from './game';
import { exchange, grow, growthPrompt, offerGrowth } from './growth';
import { passTime, returnPrompt, tidyDefeats } from './healing';
import { info } from './info';
import { odds } from './odds';
import { OPTIONS } from './options';
import { rolls } from './roll';
import { facts, mend, numbers, sheetSchema } from './sheet';
import { passingPrompt, woundPrompt } from './wounds';

export const commands = [
  startCombat,
  withdraw,
  setOrders,
  passTime,
  grow,
  exchange,
  ...turnCommands(turnRules),
];
export const prompts = [woundPrompt, returnPrompt, passingPrompt, growthPrompt];
export const entries = [rollOffEntry];

export type QuickIntent = IntentOf<(typeof commands)[number]>;

export const quickAndDirty: GameSystem<QuickAndDirty> = {
  info,
  options: OPTIONS,
  characters: {
    sheet: sheetSchema,
    plan: planSchema,
    build: (play, plan) => buildSheet(plan, () => play.newId()),
    planOf,
    problems: planProblems,
    needsApproval: itemsToApprove,
    facts,
    numbers,
    foeColumns,
    playerPaths: ['class', 'weaknesses.*.name'],
    mend,
    refresh: readyFoe,
    lastingHarm: ({ traits }) => traits.flatMap(({ name, damage }) => (damage > 0 ? `${name} damaged` : [])),
    isDown: ({ defeated }) => defeated,
  },
  board,
  rolls,
  odds,
  commands,
  prompts,
  entries,
  tidy(play) {
    tidyTurns(play, turnRules);
    // This comes after the turns, because it depends on who is still in the combat.
    tidyDefeats(play);
  },
  sessionEnded: offerGrowth,
};
