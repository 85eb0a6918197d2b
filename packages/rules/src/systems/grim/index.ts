import type { IntentOf } from '../../game/command';
import type { GameSystem } from '../../game/system';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import { turnCommands } from '../../turns/commands';
import { tidyTurns } from '../../turns/order';
import { rollOffEntry } from '../../turns/roll-off';
import { board } from './board';
import { buildSheet, planOf, planProblems, planSchema } from './creation';
import { fateEntry, moveFate, setFate } from './fate-pool';
import { startFight, takeAction, takeStance, turnRules } from './fight';
import { foeColumns } from './foe-columns';
import type { Grim } from './game';
import { bundleItem, dropItem, takeItem } from './gear';
import { brinkPrompt, dealHarm, deathPrompt, traumaPrompt } from './harm';
import { info } from './info';
import { dropFromList, saveToList, setSkill } from './list-commands';
import { numbers } from './modifiers';
import { odds } from './odds';
import { OPTIONS } from './options';
import { endPushes, push } from './push';
import { regainEntry } from './regain';
import { beginRest, breakCamp, restPrompt, tidyRest } from './rest';
import { rolls } from './roll';
import { facts, isDown, refresh, sheetSchema, slotsUsed } from './sheet';
import { statlineOf } from './statline';
import { performRitual, resupply, useSupplies, work } from './supplies';
import { callOnTrait, indulgedPrompt, resistedPrompt, temptationPrompt } from './traits';
import { travel } from './travel';
import { sendVision, visionPrompt } from './visions';
import { assentPrompt, dropVote, nominate, tidyBallot, votePrompt } from './vote';

export const commands = [
  push,
  dealHarm,
  moveFate,
  setFate,
  startFight,
  takeStance,
  takeAction,
  beginRest,
  breakCamp,
  takeItem,
  dropItem,
  bundleItem,
  useSupplies,
  performRitual,
  resupply,
  work,
  nominate,
  dropVote,
  callOnTrait,
  sendVision,
  saveToList,
  dropFromList,
  setSkill,
  ...turnCommands(turnRules),
];
export const prompts = [
  traumaPrompt,
  brinkPrompt,
  deathPrompt,
  restPrompt,
  votePrompt,
  assentPrompt,
  temptationPrompt,
  resistedPrompt,
  indulgedPrompt,
  visionPrompt,
];
export const entries = [fateEntry, regainEntry, rollOffEntry];

export type GrimIntent = IntentOf<(typeof commands)[number]>;

export const grim: GameSystem<Grim> = {
  info,
  options: OPTIONS,
  characters: {
    sheet: sheetSchema,
    plan: planSchema,
    build(play, plan) {
      const dropped = play.board.skills.find(({ id, retired }) => retired && byId(plan.skills, id));
      if (dropped && play.actor.role !== 'gm')
        refuse(`${dropped.name} is no longer a skill at this table. Pick another.`);
      const sheet = buildSheet(plan, play, () => play.newId());
      const { itemSlots } = statlineOf(sheet, play);
      if (slotsUsed(sheet) > itemSlots && play.actor.role !== 'gm')
        refuse(`Those items fill ${slotsUsed(sheet)} slots, and this character has ${itemSlots}.`);
      return sheet;
    },
    planOf,
    problems: planProblems,
    facts,
    numbers,
    foeColumns,
    playerPaths: ['gold', 'traumas.*.name', 'items.*.name'],
    mend(sheet) {
      for (const item of sheet.items) item.bundled &&= item.small;
    },
    travel,
    refresh,
    isDown,
  },
  board,
  rolls,
  odds,
  commands,
  prompts,
  entries,
  tidy(play) {
    tidyBallot(play);
    tidyRest(play);
    tidyTurns(play, turnRules);
  },
  sessionEnded(play) {
    endPushes(play);
    if (play.board.votedIn !== play.session)
      play.note('The evening can close with a vote on one character’s trait.', { readers: 'seated' });
  },
};
