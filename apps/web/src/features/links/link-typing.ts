import { isInlineRoll, linkById, linkKey, pathOfPage, type LinkTarget } from '@offcuff/table';

/** A link whose name is being typed. It takes in any closing brackets that follow the caret. */
export interface Begun {
  start: number;
  end: number;
  name: string;
}

export function linkBegun(text: string, caret: number): Begun | undefined {
  const name = /\[\[([^[\]|#\n]{0,200})$/.exec(text.slice(Math.max(0, caret - 202), caret))?.[1];
  if (name === undefined) return undefined;
  const rest = /^[^[\]\n]*\]\]/.exec(text.slice(caret))?.[0] ?? '';
  // Words that were chosen for it are not to be lost.
  if (/[|#]/.test(rest)) return undefined;
  return { start: caret - name.length - 2, end: caret + rest.length, name };
}

/** Those whose name or alias holds every word. A name that starts as typed comes first, and then the shortest. */
export function byName(targets: readonly LinkTarget[], typed: string): LinkTarget[] {
  const wanted = linkKey(typed);
  const words = wanted.split(/\s+/);
  return targets
    .flatMap((target) => {
      const names = [target.title, pathOfPage(target), ...target.aliases].map(linkKey);
      const place = names.findIndex((name) => words.every((word) => name.includes(word)));
      return place < 0 ? [] : { target, rank: names[0]?.startsWith(wanted) ? 0 : 1 + Math.min(place, 1) };
    })
    .sort((one, other) => one.rank - other.rank || one.target.title.length - other.target.title.length)
    .map(({ target }) => target);
}

/** The plainest link that leads to a target, and to nothing else of its name. */
export function linkTo(target: LinkTarget, find: (name: string) => LinkTarget | undefined): string {
  const { id, title } = target;
  const leads = (name: string): boolean =>
    !/[[\]|#]/.test(name) && !isInlineRoll(`[[${name}]]`) && find(name)?.id === id;
  if (leads(title)) return `[[${title}]]`;
  const path = pathOfPage(target);
  return leads(path) ? `[[${path}|${title}]]` : linkById(title.replaceAll(/[[\]]/g, ''), id);
}
