import { defineFeature } from '../../core/rulebook';
import { lockTable, removeSeat, renameSeat, replaceInvite, setRole, signOutOthers } from './commands';
import { invitesRecord, keysRecord } from './credentials';
import { cancelLink } from './links';

export const seats = defineFeature({
  records: [keysRecord, invitesRecord],
  commands: [renameSeat, removeSeat, setRole, signOutOthers, cancelLink, lockTable, replaceInvite],
});
