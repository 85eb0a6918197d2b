import { compile, type Rules } from '@offcuff/rules/custom/compile';
import type { Definition } from '@offcuff/rules/custom/definition';
import type { Fault, Path } from '@offcuff/rules/custom/faults';
import { createContext, tick } from 'svelte';
import type { Draft } from '../../../ui/draft.svelte';
import { blanksIn, draftOf, partAt, tidied, withPart, type GameDraft } from './draft';

export type Tab = 'game' | 'sheet' | 'rolls' | 'fights' | 'trial';

export interface Checked {
  game: Definition;
  rules: Rules;
  faults: Fault[];
}

const TYPING_PAUSE = 200;
const UNDO_STEPS = 100;
const TABS = new Map<unknown, Tab>([
  ['name', 'game'],
  ['fields', 'sheet'],
  ['budget', 'sheet'],
  ['rolls', 'rolls'],
]);

export function keyOf(path: Path): string {
  return path.map((step) => `${String(step)}/`).join('');
}

/** The forms have no control for an id, and show what is wrong with a field or a question at its settings. */
function atControl({ path, message }: Fault): Fault {
  if (path.at(-1) === 'id') return { path: path.slice(0, -1), message };
  const isWhole = path.at(-2) === 'fields' || path.at(-2) === 'ask';
  return { path: isWhole ? [...path, 'settings'] : path, message };
}

function check(draft: GameDraft): Checked {
  const game = tidied(draft);
  const { rules, faults } = compile(game);
  return { game, rules, faults: [...blanksIn(draft), ...faults.map(atControl)] };
}

/** The game that is being edited, its mistakes, and which part of it is on screen. */
export class Editing {
  draft: GameDraft;
  /** The table's game when the draft was begun. */
  base: Definition;
  /** It waits for a pause in typing, so that a large game does not slow the keys. */
  checked: Checked;
  tab = $state<Tab>('sheet');
  openField = $state<number>();
  /** The roll that is tested, and that is the only one whose form can be open. */
  rollPlace = $state(0);
  isRollOpen = $state(false);
  /** The formula that last had the focus. It goes on showing its names, so that nothing moves under a press. */
  formulaKey = $state('');
  element: HTMLElement | undefined;
  private earlier = $state.raw<GameDraft[]>([]);
  private typingKey: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private untouched: string;

  /** `kept` holds the draft as JSON, and is empty while it has no changes. */
  constructor(
    stored: Definition,
    private readonly kept: Draft<string>,
  ) {
    const { base, draft } = kept.value
      ? (JSON.parse(kept.value) as Pick<Editing, 'base' | 'draft'>)
      : { base: stored, draft: draftOf(stored) };
    this.base = $state.raw(base);
    this.draft = $state.raw(draft);
    this.checked = $state.raw(check(draft));
    this.untouched = JSON.stringify(draftOf(base));
  }

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  at(path: Path): unknown {
    return partAt(this.draft, path);
  }

  faultsAt(path: Path): string[] {
    return this.faultsIn(path).flatMap((fault) => (fault.path.length === path.length ? fault.message : []));
  }

  faultsIn(path: Path): Fault[] {
    return this.checked.faults.filter((fault) => path.every((step, depth) => fault.path[depth] === step));
  }

  change(edit: (draft: GameDraft) => GameDraft): void {
    this.remember();
    this.show(edit(this.draft));
    this.settle();
  }

  set(path: Path, part: unknown): void {
    this.change((draft) => withPart(draft, path, part));
  }

  /**
   * Typing in one control is one step to undo. Each key edits the draft as it was before the first, so that a name which
   * is only passed through, as “Wit” is on the way to “Wits”, leaves no trace.
   */
  type(path: Path, edit: (draft: GameDraft) => GameDraft): void {
    if (this.typingKey !== keyOf(path)) this.remember();
    this.typingKey = keyOf(path);
    this.show(edit(this.earlier.at(-1) ?? this.draft));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), TYPING_PAUSE);
  }

  /** Puts something into a list, by default at its end, and takes the focus there. */
  add(list: Path, item: unknown, place?: number): void {
    const items = (this.at(list) ?? []) as unknown[];
    const at = place ?? items.length;
    this.set(list, items.toSpliced(at, 0, item));
    void this.reveal([...list, at]);
  }

  undo(): void {
    const draft = this.earlier.at(-1);
    if (!draft) return;
    this.earlier = this.earlier.slice(0, -1);
    this.typingKey = undefined;
    this.show(draft);
    this.settle();
  }

  /** Drops the changes, though undo brings them back. */
  startFrom(stored: Definition): void {
    if (this.kept.changed) this.remember();
    this.base = stored;
    const draft = draftOf(stored);
    this.untouched = JSON.stringify(draft);
    this.typingKey = undefined;
    this.show(draft);
    this.settle();
  }

  settle(): void {
    clearTimeout(this.timer);
    this.checked = check(this.draft);
  }

  /** Opens whatever hides a part of the game, and puts the focus on its control. */
  async reveal(path: Path): Promise<void> {
    const [list, place] = path;
    this.tab = TABS.get(list) ?? 'fights';
    if (list === 'fields' && typeof place === 'number') this.openField = place;
    if (list === 'rolls' && typeof place === 'number') [this.rollPlace, this.isRollOpen] = [place, true];
    const control = await this.focus(path, 'input, textarea, select, button');
    if (control instanceof HTMLInputElement && control.dataset.selects !== undefined) control.select();
  }

  /** Focuses the first such control in a part of the game, or in the nearest part around it that is on screen. */
  async focus(path: Path, selector: string): Promise<HTMLElement | undefined> {
    await tick();
    const parts = path.map((_step, cut) =>
      this.element?.querySelector(`[data-part="${keyOf(path.slice(0, path.length - cut))}"]`),
    );
    const part = parts.find(Boolean);
    const control = part?.querySelector<HTMLElement>(selector) ?? undefined;
    for (let fold = control?.closest('details'); fold; fold = fold.parentElement?.closest('details'))
      fold.open = true;
    (control ?? this.element)?.focus();
    // The focus can make it taller, as when a formula offers its names.
    await tick();
    part?.scrollIntoView({ block: 'nearest' });
    control?.scrollIntoView({ block: 'nearest' });
    return control;
  }

  private remember(): void {
    this.earlier = [...this.earlier.slice(-UNDO_STEPS), this.draft];
    this.typingKey = undefined;
  }

  private show(draft: GameDraft): void {
    this.draft = draft;
    const text = JSON.stringify(draft);
    this.kept.value = text === this.untouched ? '' : `{"base":${JSON.stringify(this.base)},"draft":${text}}`;
  }
}

export const [useEditing, provideEditing] = createContext<Editing>();
