import type { Game } from '@offcuff/rules';
import { untrack, type Component } from 'svelte';
import { Uploader } from '../browser/uploader.svelte';
import { fold, preferences, type Panel } from '../browser/preferences.svelte';
import { roomy, tabbed } from '../browser/screen';
import { isOnTv } from '../browser/tv';

/** A roll that is being put together. */
export interface Composition<G extends Game = Game> {
  characterId: string;
  choice: G['choice'];
  terms: G['terms'];
}

export type Tab = Panel | 'stage';
export type Drawer = 'scene' | 'fight' | 'tokens';

export interface DialogProps {
  onclose: () => void;
}

type Lazy<Props extends DialogProps> = Component<Props> | Promise<{ default: Component<Props> }>;

const STILL_TRYING = 'Still trying.';
/** On a phone the notice covers the menu, so it must not come back with every retry. */
const REMIND_AFTER = 30_000;

/** Holds what this person has open on screen. None of it is shared with the table. */
export class UiState<G extends Game = Game> {
  tab = $state<Tab>('party');
  composing = $state<Composition<G>>();
  /** A prompt came after the composer was opened. A phone shows only the later of the two. */
  answering = $state(false);
  dialog = $state.raw<{ View: Component<DialogProps>; props: object }>();
  /** The journal is open while this is set. It says where the journal was last asked to go. */
  journal = $state.raw<{ pageId?: string; heading?: string }>();
  /** This is shown as a notice. It is for a refusal that has no form or button to appear beside. */
  problem = $state('');
  /** Whose view the GM has switched to. A null seat is a spectator. */
  viewingAs = $state.raw<{ seatId: string | null }>();
  /** This is true while the log follows the newest entry, and false while someone reads earlier ones. */
  logAtEnd = $state(true);
  /** Where the log's “new since you left” line stands. With `moreAbove`, the news begins further back than was loaded. */
  unread = $state.raw<{ entryId: string; moreAbove: boolean }>();
  /** This is true until the log has opened at that line. Meanwhile nothing counts as read. */
  landing = $state(false);
  private remindAt = 0;

  /** A scene that the GM has opened in private, in place of the one being shown. */
  sceneId = $state<string>();
  /** A map goes on being sent when the dialog that chose it is closed. */
  readonly mapUploader = new Uploader();
  /** What lies open over the map. There is room for one. */
  drawer = $state<Drawer>();
  /** The dice tray, above the chat box. */
  trayOpen = $state(false);
  /** The chat box's To field names someone, so the dice in a page are not rolled for everyone. */
  whispering = $state(false);

  compose(composition: Composition<G>): void {
    this.composing = composition;
    this.answering = false;
  }

  /** Brings a panel into view, whether it is a phone's tab or folded to a rail. */
  show(tab: Tab): void {
    this.tab = tab;
    if (this.isUnderJournal(tab)) this.journal = undefined;
    if (tab !== 'stage' && !tabbed.current) fold(tab, false);
  }

  isInView(tab: Tab): boolean {
    if (this.isUnderJournal(tab)) return false;
    return tabbed.current
      ? this.tab === tab
      : tab === 'stage' || isOnTv() || !preferences.folded.includes(tab);
  }

  toggle(drawer: Drawer): void {
    this.drawer = this.drawer === drawer ? undefined : drawer;
  }

  stillTrying(reason: string): void {
    if (performance.now() < this.remindAt) return;
    this.remindAt = performance.now() + REMIND_AFTER;
    this.problem = `${STILL_TRYING} ${reason}`;
  }

  /** Takes that notice away, and leaves any other. */
  caughtUp(): void {
    this.remindAt = 0;
    if (untrack(() => this.problem).startsWith(STILL_TRYING)) this.problem = '';
  }

  /** Pass an `import()` to keep a dialog out of the code needed to reach the table. */
  async open<Props extends DialogProps>(
    dialog: Lazy<Props>,
    props: NoInfer<Omit<Props, 'onclose'>>,
  ): Promise<void> {
    const View = typeof dialog === 'function' ? dialog : (await this.load(dialog))?.default;
    if (View) this.dialog = { View: View as Component<DialogProps>, props };
  }

  async load<Code>(loading: Promise<Code>): Promise<Code | undefined> {
    try {
      this.problem = '';
      return await loading;
    } catch {
      this.problem = 'That could not be loaded. Try again when you are connected, or reload the page.';
      return undefined;
    }
  }

  private isUnderJournal(tab: Tab): boolean {
    return this.journal !== undefined && (tabbed.current || (tab === 'party' && !roomy.current));
  }
}
