import { defineFeature } from '../../core/rulebook';
import { correctChat, deleteChat } from './corrections';
import { chatEntry, say } from './say';

export const chat = defineFeature({ entries: [chatEntry], commands: [say, correctChat, deleteChat] });
