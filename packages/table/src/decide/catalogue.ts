import type { EntryOf, GameSystem, IntentOf } from '@offcuff/rules';
import { createCharacter } from '../characters/create';
import { chatEntry, say } from '../log/chat';
import { freeRollEntry, rollFreely } from '../log/free-roll';
import { noteEntry } from '../log/note';
import { reveal } from '../log/reveal';
import { answerPrompt, cancelPrompt, seePrompts } from '../prompts/commands';
import { callForRoll, calledRoll } from '../rolls/call';
import { rollCardEntry } from '../rolls/card';
import { makeRoll } from '../rolls/make';
import { lockTable, removeSeat, renameSeat, replaceInvite, setRole, signOutOthers } from '../seats/commands';
import { renameTable, setSetting } from '../settings/commands';

/* eslint-disable @typescript-eslint/explicit-function-return-type -- the wire types are inferred from these lists */

export function tableCommands(system: GameSystem) {
  return [
    say,
    rollFreely,
    reveal,
    renameSeat,
    removeSeat,
    setRole,
    signOutOthers,
    lockTable,
    replaceInvite,
    renameTable,
    setSetting,
    createCharacter(system),
    makeRoll(system),
    callForRoll(system),
    answerPrompt,
    cancelPrompt,
    seePrompts,
  ];
}

export function tablePrompts(system: GameSystem) {
  return [calledRoll(system)];
}

export function tableEntries(system: GameSystem) {
  return [noteEntry, chatEntry, freeRollEntry, rollCardEntry(system)];
}

export type TableIntent = IntentOf<ReturnType<typeof tableCommands>[number]>;
export type TablePromptKind = ReturnType<typeof tablePrompts>[number];
export type TableEntry = EntryOf<ReturnType<typeof tableEntries>[number]>;
