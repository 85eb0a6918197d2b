import { inlineFormulas, type Role, type Visibility } from '@offcuff/rules';

export type ChatLine = { formula: string; visibility: Visibility } | { text: string } | { problem: string };

const ROLL_COMMANDS = new Map<string, Visibility>([
  ['r', 'public'],
  ['roll', 'public'],
  ['gr', 'gm'],
  ['gmr', 'gm'],
  ['gmroll', 'gm'],
  ['br', 'blind'],
  ['blind', 'blind'],
  ['blindroll', 'blind'],
]);
const BARE_DICE = /^\d*d\d+(\s*[+-]\s*\d*d?\d+)*$/i;

/** What the chat box makes of a line. An unknown command is never said aloud: it may be a whisper. */
export function readChatLine(typed: string, whisperingTo?: Role): ChatLine {
  const line = read(typed);
  if (!whisperingTo || !('formula' in line) || line.visibility !== 'public') return line;
  if (whisperingTo === 'gm') return { ...line, visibility: 'gm' };
  return { problem: 'A roll cannot be whispered to a player. Set “To” to everyone, or use /gmroll.' };
}

/** What sending a line would roll. */
export function formulasIn(line: ChatLine): string[] {
  if ('formula' in line) return [line.formula];
  return 'text' in line ? inlineFormulas(line.text) : [];
}

function read(typed: string): ChatLine {
  const line = typed.trim();
  if (BARE_DICE.test(line)) return { formula: line, visibility: 'public' };
  const [, command, rest = ''] = /^\/([a-z]+)(.*)$/is.exec(line) ?? [];
  if (command === undefined) return { text: line };
  const visibility = ROLL_COMMANDS.get(command.toLowerCase());
  if (visibility) return { formula: rest.trim(), visibility };
  return {
    problem: `There is no /${command}. Roll with /roll, /gmroll or /blind, and whisper by choosing someone under “To”.`,
  };
}
