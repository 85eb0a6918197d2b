import { defineFeature } from '../../core/rulebook';
import { rollCardEntry } from './card';
import { applyRoll, correctRoll } from './correct';
import { approvalPrompt, callForRoll, calledRoll, defencePrompt } from './prompts';
import { makeRoll } from './steps';

export const rolls = defineFeature({
  entries: [rollCardEntry],
  prompts: [calledRoll, approvalPrompt, defencePrompt],
  commands: [makeRoll, callForRoll, correctRoll, applyRoll],
});
