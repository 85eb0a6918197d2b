import type { IntentOf } from '../../game/command';
import type { GameSystem } from '../../game/system';
import { board } from './board';
import { tidyConflict } from './conflict';
import {
  closeConflict,
  concede,
  declareTrait,
  joinConflict,
  leaveConflict,
  skipToNextRound,
  startConflict,
} from './conflict-commands';
import { buildSheet, planOf, planProblems, planSchema } from './creation';
import { foeColumns } from './foe-columns';
import type { WickedGrin } from './game';
import { advance, awardXp, setSpecialty, spendReserve } from './growth';
import { lossPrompt } from './harm';
import { askForHelp, giveHelp, pleaPrompt, tidyHelp, withdrawHelp } from './help';
import { info } from './info';
import { odds } from './odds';
import { OPTIONS } from './options';
import { callRest, refillEveryone, restoreDice } from './recovery';
import { rolls } from './roll';
import { rumourPrompt, startRumour, tellRumour } from './rumours';
import {
  MOST_DICE,
  facts,
  isBeaten,
  lastingHarm,
  mendEdit,
  refill,
  rest,
  numbers,
  sheetSchema,
} from './sheet';
import { importCharacter } from './stat-line/read';
import { pinTemperament, rollTemperament, temperamentEntry } from './temperament';
import { findTreasure, sharePrompt, treasureEntry } from './treasure';

export const commands = [
  importCharacter,
  awardXp,
  advance,
  spendReserve,
  setSpecialty,
  restoreDice,
  callRest,
  askForHelp,
  giveHelp,
  withdrawHelp,
  startConflict,
  joinConflict,
  leaveConflict,
  declareTrait,
  skipToNextRound,
  concede,
  closeConflict,
  rollTemperament,
  pinTemperament,
  startRumour,
  tellRumour,
  findTreasure,
];
export const prompts = [lossPrompt, pleaPrompt, rumourPrompt, sharePrompt];
export const entries = [temperamentEntry, treasureEntry];

export type GrinIntent = IntentOf<(typeof commands)[number]>;

export const wickedGrin: GameSystem<WickedGrin> = {
  info,
  options: OPTIONS,
  characters: {
    sheet: sheetSchema,
    plan: planSchema,
    build: (play, plan) => buildSheet(plan, () => play.newId()),
    planOf,
    problems: planProblems,
    facts,
    numbers,
    foeColumns,
    playerPaths: ['traits.*.name', 'traits.*.gear', 'sidekicks.*.name', 'sidekicks.*.gear', 'quest', 'coin'],
    mend: (sheet, _options, before) => mendEdit(sheet, before),
    refresh(sheet) {
      rest(sheet);
      refill(sheet);
      sheet.looted = false;
    },
    lastingHarm,
    isDown: isBeaten,
  },
  board,
  rolls,
  odds,
  cardTrait: { highest: MOST_DICE },
  commands,
  prompts,
  entries,
  tidy(play) {
    // Help comes first, since lapsed help can leave someone still to act.
    tidyHelp(play);
    tidyConflict(play);
    const pinned = play.board.temperaments.filter(({ id }) => play.findCharacter(id));
    if (pinned.length < play.board.temperaments.length)
      play.editBoard((edited) => (edited.temperaments = pinned));
  },
  sessionStarted: refillEveryone,
};
