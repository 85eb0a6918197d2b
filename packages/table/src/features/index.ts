import type { EntryOf, IntentOf } from '@offcuff/rules';
import { core } from '../core/index';
import type { MaybePartial } from '../core/record';
import type { PartOf } from '../core/rulebook';
import { archives } from './archives/index';
import { board } from './board/index';
import { characterFiles } from './character-files/index';
import { characters } from './characters/index';
import { chat } from './chat/index';
import { dice } from './dice/index';
import { discord } from './discord/index';
import { journal } from './journal/index';
import { log } from './log/index';
import { maps } from './maps/index';
import { prep } from './prep/index';
import { prompts } from './prompts/index';
import { randomTables } from './random-tables/index';
import { rolls } from './rolls/index';
import { safety } from './safety/index';
import { scenes } from './scenes/index';
import { seats } from './seats/index';
import { sessions } from './sessions/index';
import { settings } from './settings/index';
import { sound } from './sound/index';

/** Every feature of a table. Each may import only the core and those before it, which `pnpm check:imports` enforces. */
export const FEATURES = [
  core,
  settings,
  sessions,
  safety,
  dice,
  chat,
  randomTables,
  characters,
  board,
  characterFiles,
  prompts,
  seats,
  rolls,
  scenes,
  maps,
  sound,
  log,
  journal,
  discord,
  archives,
  prep,
] as const;

type Features = (typeof FEATURES)[number];

export type SeenRecord = NonNullable<ReturnType<PartOf<Features, 'records'>['project']>> & MaybePartial;
export type SeenOf<Type extends SeenRecord['type']> = Extract<SeenRecord, { type: Type }>;
export type TableIntent = IntentOf<PartOf<Features, 'commands'>>;
export type TablePromptKind = PartOf<Features, 'prompts'>;
export type TableEntry = EntryOf<PartOf<Features, 'entries'>>;
