<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { counted } from '@offcuff/rules';
  import type { Path } from '@offcuff/rules/custom/faults';
  import type { Snippet } from 'svelte';
  import Menu from '../../../../ui/Menu.svelte';
  import type { MenuItem } from '../../../../ui/menu-item';
  import { useEditing } from '../editing.svelte';
  import Part from './Part.svelte';

  interface Props {
    list: Path;
    place: number;
    name: string;
    /** Set for something that is folded away until it is opened. `gist` says what is inside. */
    fold?: { gist: string; open: boolean; set(open: boolean): void };
    /** Without this, it cannot be duplicated. */
    oncopy?: (() => unknown) | undefined;
    onremove?: () => unknown;
    more?: (MenuItem | false)[];
    head: Snippet;
    children?: Snippet;
  }

  const MENU = ':scope > .head [aria-haspopup]';
  const { list, place, name, fold, oncopy, onremove, more = [], head, children }: Props = $props();
  const editing = useEditing();
  const items = $derived((editing.at(list) ?? []) as unknown[]);
  const last = $derived(items.length - 1);
  const hiddenFaults = $derived(fold?.open === false ? editing.faultsIn([...list, place]).length : 0);

  /** What is open is known by its place, which is about to be another's. */
  function rearrange(change: () => unknown, focused: number): void {
    const path = focused < 0 ? list : [...list, focused];
    fold?.set(false);
    change();
    void editing.focus(path, MENU);
  }

  function move(label: string, to: number): MenuItem {
    const moved = (): unknown[] => items.toSpliced(place, 1).toSpliced(to, 0, items[place]);
    return { label, run: () => rearrange(() => editing.set(list, moved()), to) };
  }

  function remove(): void {
    rearrange(
      onremove ?? ((): void => editing.set(list, items.toSpliced(place, 1))),
      Math.min(place, last - 1),
    );
  }
</script>

<li class={{ card: fold, open: fold?.open }} aria-label={name}>
  <Part path={[...list, place]}>
    <div class={['head', { folding: fold }]}>
      <div class="grow">{@render head()}</div>
      {#if fold}
        <button
          type="button"
          class="quiet gist"
          aria-label="{fold.gist}: settings of {name}"
          aria-expanded={fold.open}
          onclick={() => fold.set(!fold.open)}
        >
          <span class="clip">{fold.gist}</span>
          {#if fold.open}<ChevronUp size={16} />{:else}<ChevronDown size={16} />{/if}
        </button>
      {/if}
      <Menu
        label="More for {name}"
        items={[
          ...more,
          oncopy !== undefined && { label: 'Duplicate', run: oncopy },
          place > 1 && move('Move to the top', 0),
          place > 0 && move('Move up', place - 1),
          place < last && move('Move down', place + 1),
          place < last - 1 && move('Move to the bottom', last),
          { label: 'Remove', danger: true, run: remove },
        ]}
      />
    </div>
    {#if hiddenFaults > 0}<p class="small bad">{counted(hiddenFaults, 'mistake')}</p>{/if}
    {#if children && fold?.open !== false}<div class={['stack', fold ? 'body' : 'tight']}>
        {@render children()}
      </div>{/if}
  </Part>
</li>

<style>
  li.card {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
    border-radius: var(--radius);
  }

  /* A game can have hundreds, of which few are in view. Without popovers, this would clip the menu. */
  @supports selector(:popover-open) {
    li.card:not(.open) {
      content-visibility: auto;
      contain-intrinsic-block-size: auto var(--target);
    }
  }

  li.open {
    border-color: var(--accent);
  }

  .head {
    display: flex;
    align-items: start;
    gap: var(--space-1);
  }

  .gist {
    justify-content: end;
    width: min(38%, 14rem);
    font-size: var(--text-s);
    font-weight: 500;
  }

  @media (width < 600px) {
    .gist {
      width: auto;
      max-width: 38%;
    }
  }

  .body {
    padding: var(--space-2) var(--space-1) var(--space-2) 0;
  }
</style>
