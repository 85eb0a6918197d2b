import { verdictPrompt } from '@offcuff/rules';
import { defineFeature } from '../../core/rulebook';
import { answerPrompt, cancelPrompt, seePrompts } from './commands';
import { closeOvertakenPrompts } from './overtaken';
import { promptRecord } from './record';

export const prompts = defineFeature({
  records: [promptRecord],
  prompts: [verdictPrompt],
  commands: [answerPrompt, cancelPrompt, seePrompts],
  tidy: closeOvertakenPrompts,
});
