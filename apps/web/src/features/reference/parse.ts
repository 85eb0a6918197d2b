import sharedPage from '../../../../../docs/rules/README.md?raw';

export interface Rule {
  /** The id in its heading, or its title if it has none. Never shown. */
  id: string;
  title: string;
  chapter: string;
  /** Markdown, with titles in place of ids. */
  text: string;
  /** The rules that the text refers to. */
  related: Pick<Rule, 'id' | 'title'>[];
}

const RULE_ID = /\b[A-Z]{2}-\d+\b/g;
const HEADING = /^(#{1,3}) +(?:([A-Z]{2}-\d+) +)?(.+)/;

function sections(page: string): Omit<Rule, 'related'>[] {
  let chapter = '';
  return page.split(/^(?=#{1,3} )/m).flatMap((section) => {
    const [heading = '', level, id, words = ''] = HEADING.exec(section) ?? [];
    const title = words.trim();
    if (level === '##') chapter = title;
    if (level !== '###') return [];
    return { id: id ?? title, title, chapter, text: section.slice(heading.length).trim() };
  });
}

/** Reads a page of docs/rules, whose README gives the format. */
export function parseRules(page: string): Rule[] {
  const rules = sections(page);
  const titles = new Map(rules.map(({ id, title }) => [id, title]));
  const titleOf = (id: string): string => {
    const title = titles.get(id);
    if (title === undefined) throw new Error(`The page refers to ${id}, which it does not have.`);
    return title;
  };
  return rules.map((rule) => ({
    ...rule,
    text: rule.text.replace(RULE_ID, (id) => `*${titleOf(id)}*`),
    related: [...new Set(rule.text.match(RULE_ID))].map((id) => ({ id, title: titleOf(id) })),
  }));
}

const sharedRules = parseRules(sharedPage);

export const EVERY_GAME = sharedRules.filter(({ chapter }) => chapter === 'Every game');

/** A game's rules as its view loads them, and then those of every game. */
export function referenceOf(own: string | Rule[]): Rule[] {
  return [...(typeof own === 'string' ? parseRules(own) : own), ...EVERY_GAME];
}

export const MARKS = sharedRules.find(({ title }) => title === 'What the marks mean')?.text ?? '';
