import { refuse, type Command, type EntryKind, type GameSystem, type PromptKind } from '@offcuff/rules';
import { tableCommands, tableEntries, tablePrompts } from '../features/index';
import type { TablePlay } from './play';

/** One game joined with what every table has. */
export class Rulebook {
  readonly commands: ReadonlyMap<string, Command<TablePlay>>;
  readonly prompts: ReadonlyMap<string, PromptKind<TablePlay>>;
  readonly entries: ReadonlyMap<string, EntryKind>;

  constructor(readonly system: GameSystem) {
    const commands: Command<TablePlay>[] = [...tableCommands(system), ...system.commands];
    const prompts: PromptKind<TablePlay>[] = [...tablePrompts(system), ...system.prompts];
    const entries: EntryKind[] = [...tableEntries(system), ...system.entries];
    this.commands = new Map(commands.map((command) => [command.type, command]));
    this.prompts = new Map(prompts.map((prompt) => [prompt.kind, prompt]));
    this.entries = new Map(entries.map((entry) => [entry.kind, entry]));
  }

  command(type: string): Command<TablePlay> {
    return this.commands.get(type) ?? refuse(`This table has no command called “${type}”.`, 'invalid');
  }

  promptKind(kind: string): PromptKind<TablePlay> {
    return this.prompts.get(kind) ?? missing(`prompt kind ${kind}`);
  }

  entryKind(kind: string): EntryKind {
    return this.entries.get(kind) ?? missing(`entry kind ${kind}`);
  }
}

function missing(what: string): never {
  throw new Error(`The game does not list the ${what}`);
}
