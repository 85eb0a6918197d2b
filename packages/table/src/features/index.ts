import { verdictPrompt, type EntryOf, type GameSystem, type IntentOf } from '@offcuff/rules';
import { createCharacter, createFoes } from './characters/create';
import { editEntry } from './characters/edit-line';
import { addItem, removeItem, setField } from './characters/fields';
import { importCharacter } from './character-files/index';
import { duplicateFoe, hideFoe } from './characters/foes';
import { reviewCharacter, reviewPrompt } from './characters/review';
import { deleteCharacter, handOver, retire } from './characters/roster';
import { correctChat, deleteChat } from './chat/corrections';
import { chatEntry, say } from './chat/say';
import { freeRollEntry, rollFreely } from './dice/roll';
import { noteEntry } from '../core/log/note';
import { reveal } from './log/reveal';
import { answerPrompt, cancelPrompt, seePrompts } from './prompts/commands';
import { deleteRandomTable, saveRandomTable } from './random-tables/commands';
import { randomTableEntry, rollOnRandomTable } from './random-tables/roll';
import { callForRoll, calledRoll } from './rolls/prompts';
import { rollCardEntry } from './rolls/card';
import { approvalPrompt } from './rolls/approval';
import { applyRoll } from './rolls/consequences';
import { correctRoll } from './rolls/correct';
import { defencePrompt } from './rolls/defence';
import { makeRoll } from './rolls/make';
import { addTopic, pause, removeTopic } from './safety/index';
import { deleteSavedRoll, saveRoll } from './dice/saved-rolls';
import { lockTable, removeSeat, renameSeat, replaceInvite, setRole, signOutOthers } from './seats/commands';
import { cancelLink } from './seats/links';
import { renameTable, setSetting } from './settings/index';
import { setNextGame } from './sessions/next-game';
import { endSession, sessionEntry, startSession } from './sessions/sessions';
import { stageCommands } from './maps/commands';
import { sceneEntry } from './scenes/scenes';
import { undo } from '../core/undo/command';

/* eslint-disable @typescript-eslint/explicit-function-return-type -- the wire types are inferred from these lists */

export function tableCommands(system: GameSystem) {
  return [
    say,
    correctChat,
    deleteChat,
    rollFreely,
    saveRoll,
    deleteSavedRoll,
    saveRandomTable,
    deleteRandomTable,
    rollOnRandomTable,
    reveal,
    renameSeat,
    removeSeat,
    setRole,
    signOutOthers,
    cancelLink,
    lockTable,
    replaceInvite,
    renameTable,
    setSetting,
    createCharacter(system),
    importCharacter,
    createFoes(system),
    duplicateFoe,
    hideFoe,
    reviewCharacter,
    handOver,
    retire,
    deleteCharacter,
    setField,
    addItem,
    removeItem,
    makeRoll(system),
    callForRoll(system),
    correctRoll,
    applyRoll,
    endSession,
    startSession,
    setNextGame,
    pause,
    addTopic,
    removeTopic,
    undo,
    answerPrompt,
    cancelPrompt,
    seePrompts,
    ...stageCommands,
  ];
}

export function tablePrompts(system: GameSystem) {
  return [calledRoll(system), approvalPrompt(system), defencePrompt(system), reviewPrompt, verdictPrompt];
}

export function tableEntries(system: GameSystem) {
  return [
    noteEntry,
    chatEntry,
    freeRollEntry,
    randomTableEntry,
    rollCardEntry(system),
    editEntry,
    sessionEntry,
    sceneEntry,
  ];
}

export type TableIntent = IntentOf<ReturnType<typeof tableCommands>[number]>;
export type TablePromptKind = ReturnType<typeof tablePrompts>[number];
export type TableEntry = EntryOf<ReturnType<typeof tableEntries>[number]>;
