import { attempt, inlineFormulas, parseFormula } from '@offcuff/rules';
import type { StoredRecord } from '../../core/record';
import type { Link, LinkedPage } from './links';

/** Something that a link can lead to. Only a page has a folder or aliases. */
export interface LinkTarget extends LinkedPage {
  kind: 'page' | 'handout' | 'character' | 'scene' | 'random-table';
}

/** The types of record, besides pages, that links reach. Of two things with one name, the earlier wins. */
export const LINKED_TYPES = ['card', 'handout', 'character', 'figure', 'scene', 'random-table'] as const;

/** Takes a record as a viewer is sent it, so that links reach nothing more than they know of. */
export function linkTargetOf(
  seen: StoredRecord & { title?: string; name?: string; kind?: string },
): LinkTarget | [] {
  const { id, type, name = '', title = name } = seen;
  const kind = type === 'card' ? seen.kind : type === 'figure' ? 'character' : type;
  return kind === 'handout' || kind === 'character' || kind === 'scene' || kind === 'random-table'
    ? { id, kind, title, folder: '', aliases: [] }
    : [];
}

export function wordsOfLink({
  target,
  heading,
  shown = '',
}: Pick<Link, 'target' | 'heading' | 'shown'>): string {
  // A block's id, such as ^a1b2, means nothing to a reader.
  const part = target && heading.startsWith('^') ? '' : heading;
  return shown.trim() || [target, part].filter(Boolean).join(' › ');
}

/** Whether double brackets hold dice that can be rolled. Nothing's name takes their place. */
export function isInlineRoll(brackets: string): boolean {
  return inlineFormulas(brackets).some((typed) => !attempt(() => parseFormula(typed)).refusal);
}
