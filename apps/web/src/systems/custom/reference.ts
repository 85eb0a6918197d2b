import { byId, counted, groupBy, listed } from '@offcuff/rules';
import { refilledAt } from '@offcuff/rules/custom/commands';
import type { Ask, Definition, Effect, RollDefinition } from '@offcuff/rules/custom/definition';
import { NAME, REFERENCE } from '@offcuff/rules/custom/expression';
import type { Rule } from '../../features/reference/parse';
import { markdownTokens } from '../../ui/markdown-tokens';

const NAMED = new RegExp(`faces *\\( *@?(${NAME.source}) *, *(\\d+) *\\)|@(${REFERENCE.source})`, 'gu');
const SIGNS: Record<string, string> = { '>=': '≥', '<=': '≤', '!=': '≠', '==': '=', '*': '×', '-': '−' };

/** A GM's labels are plain text, whatever marks they hold. */
function escaped(text = ''): string {
  return text.replace(/[\\`*_[\]<>#|~&]/g, '\\$&').replace(/\s+/g, ' ');
}

function rule(id: string, chapter: string, title: string, parts: (string | false | undefined)[]): Rule {
  return { id, chapter, title, text: parts.filter(Boolean).join('\n\n'), related: [] };
}

function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

/** The GM's own page, cut at its headings. */
function pageOf({ name, description, rules = '' }: Definition): Rule[] {
  const sections = [{ title: name, text: `${escaped(description)}\n\n` }];
  for (const token of markdownTokens(rules)) {
    const last = sections.at(-1);
    if (token.type === 'heading' && token.depth <= 3) sections.push({ title: String(token.text), text: '' });
    else if (last) last.text += token.raw;
  }
  return sections.flatMap(({ title, text }, index) =>
    text.trim() ? rule(`page ${index}`, 'The game', title, [text.trim()]) : [],
  );
}

/** Puts one roll's formulas into words, with labels in place of @names. */
class Wording {
  constructor(
    private readonly game: Definition,
    private readonly roll: Pick<RollDefinition, 'ask' | 'throws'> = { throws: [] },
  ) {}

  field(id: string): string {
    return byId(this.game.fields, id)?.label ?? id;
  }

  formula(typed: string): string {
    const signs = typed.replace(/[<>!=]=|[*-]/g, (sign) => SIGNS[sign] ?? sign);
    return escaped(
      signs.replace(NAMED, (_whole, thrown?: string, face?: string, name?: string) =>
        name === undefined ? `the number of ${face}s in ${this.name(thrown ?? '')}` : this.name(name),
      ),
    );
  }

  question({ label, help, among, min, max, gm }: Ask): string {
    const bounded =
      min === 0 && max === 1 ? '1 for yes, 0 for no' : `from ${min} to ${max}`.replaceAll('-', '−');
    const range = min !== undefined && max !== undefined ? bounded : 'a number';
    const what = among ? `one of ${listed(among.map((id) => this.field(id)))}` : range;
    return escaped(`${label}: ${what}${gm ? ', set by the GM' : ''}. ${help ?? ''}`);
  }

  change({ field, add, on }: Effect): string {
    const typed = String(add).trim();
    const isPlain = !typed.slice(1).includes('-');
    const [way, amount] = /^-[^+-]+$/.test(typed)
      ? ['goes down', typed.slice(1)]
      : [isPlain && !typed.startsWith('-') ? 'goes up' : 'changes', typed];
    return `${on === 'target' ? 'the target’s ' : ''}${escaped(this.field(field))} ${way} by ${this.formula(amount)}`;
  }

  private name(name: string): string {
    if (name.startsWith('target.')) return `the target’s ${this.field(name.slice('target.'.length))}`;
    const { ask = [], throws } = this.roll;
    const thrown = byId(throws, name);
    if (thrown) return thrown.label ?? (throws.every(({ id }) => id === name) ? 'the roll' : name);
    const asked = byId(ask, name);
    if (!asked?.among) return asked?.label ?? this.field(name);
    return ask.filter(({ among }) => among).length > 1 ? `“${asked.label}”` : 'what you picked';
  }
}

function accountOf(game: Definition, roll: RollDefinition): Rule {
  const { id, label, help, ask = [], costs = [], throws, outcomes } = roll;
  const words = new Wording(game, roll);
  const thrown = [...groupBy(throws, (one) => one.id).values()].flatMap((variants) =>
    variants.map(({ label: name, when, formula }, place) => {
      const lead = when ? `If ${words.formula(when)}, roll` : place > 0 ? 'Otherwise roll' : 'Roll';
      return `${lead} ${words.formula(formula)}${name ? `, for ${escaped(name)}` : ''}.`;
    }),
  );
  const results = outcomes.map(({ label: title, detail, when, effects = [] }) => {
    const follows = effects.map((effect) => words.change(effect)).join(', ');
    const condition = when ? ` if ${words.formula(when)}` : outcomes.length > 1 ? ' otherwise' : '';
    return `**${escaped(title)}**${condition}. ${escaped(detail)} ${follows && `Then ${follows}.`}`;
  });
  return rule(`roll ${id}`, 'The rolls', label, [
    escaped(help),
    bullets(ask.map((one) => words.question(one))),
    costs.length > 0 && `However it goes, ${costs.map((cost) => words.change(cost)).join(', ')}.`,
    thrown.join(' '),
    outcomes.length > 2 && 'The first of these that fits is what happens.',
    bullets(results),
  ]);
}

function sheetOf(game: Definition): Rule {
  const words = new Wording(game);
  const fields = game.fields.flatMap((field) => {
    const formula = field.type === 'derived' ? `It is ${words.formula(field.formula)}. ` : '';
    return formula || field.help ? `**${escaped(field.label)}**: ${formula}${escaped(field.help)}` : [];
  });
  const refills = (occasion: 'rest' | 'session', when: string): string | false => {
    const labels = refilledAt(game, occasion).map(({ label }) => label);
    return labels.length > 0 && `${when} resets ${escaped(listed(labels))}.`;
  };
  const { budget, down } = game;
  return rule('sheet', 'In play', 'The sheet', [
    budget &&
      `A new character shares ${counted(budget.points, 'point')} among ${escaped(listed(budget.fields.map((id) => words.field(id))))}.`,
    bullets(fields),
    down !== undefined && `Someone is down when ${words.formula(down)}.`,
    refills('rest', 'A rest'),
    refills('session', 'A new game session'),
  ]);
}

/** The GM's page, and then what the definition itself says. */
export function rulesIn(game: Definition): Rule[] {
  const order =
    game.initiative === undefined
      ? 'The GM puts everyone in order.'
      : `Everyone rolls ${new Wording(game).formula(game.initiative)}, and the highest goes first.`;
  const turns = rule('turns', 'In play', 'Taking turns', [
    `${order} Press *End turn* when you have had yours.`,
  ]);
  return [...pageOf(game), ...game.rolls.map((roll) => accountOf(game, roll)), sheetOf(game), turns].filter(
    ({ text }) => text,
  );
}
