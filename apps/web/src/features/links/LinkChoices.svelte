<script lang="ts">
  import { counted } from '@offcuff/rules';
  import type { LinkTarget } from '@offcuff/table';
  import { on } from 'svelte/events';
  import { useTable } from '../../state/context';
  import { byName, linkTo, type Begun } from './link-typing';
  import { KIND_NAMES, useTargets } from './targets.svelte';

  interface Props {
    field: HTMLInputElement | HTMLTextAreaElement;
    begun: Begun;
    onchoose: (link: string) => void;
    ondismiss: () => void;
  }

  const MOST = 6;
  const GAP = 6;
  const { field, begun, onchoose, ondismiss }: Props = $props();
  const id = $props.id();
  const targets = useTargets(useTable());
  const choices = $derived(byName(targets.all, begun.name).slice(0, MOST));
  let markedId = $state<string>();
  const marked = $derived(choices.find((one) => one.id === markedId) ?? choices[0]);

  function choose(target: LinkTarget): void {
    onchoose(linkTo(target, (name) => targets.find(name)));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!marked || event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey) return;
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) markedId = choices.at((choices.indexOf(marked) + by) % choices.length)?.id;
    else if (event.key === 'Enter' || event.key === 'Tab') choose(marked);
    else if (event.key === 'Escape') ondismiss();
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** A field does not say where its text is drawn, so an unseen copy of it is measured. */
  function placeOfLink(): { left: number; top: number; bottom: number } {
    const [box, style] = [field.getBoundingClientRect(), getComputedStyle(field)];
    if (field instanceof HTMLInputElement || field.rows === 1) return box;
    const [copy, mark] = [document.createElement('div'), document.createElement('span')];
    for (const name of ['font-family', 'font-size', 'line-height', 'padding', 'tab-size'])
      copy.style.setProperty(name, style.getPropertyValue(name));
    Object.assign(copy.style, { position: 'fixed', whiteSpace: 'pre-wrap', width: `${field.clientWidth}px` });
    mark.append('[[');
    copy.append(field.value.slice(0, begun.start), mark);
    document.body.append(copy);
    const top = Math.max(box.top, Math.min(box.top + mark.offsetTop - field.scrollTop, box.bottom));
    const place = { left: box.left + mark.offsetLeft, top, bottom: top + mark.offsetHeight };
    copy.remove();
    return place;
  }

  /** It goes below the line if there is room above a phone's keyboard, and otherwise on the side that has more. */
  function place(list: HTMLElement): void {
    if (choices.length === 0) return;
    list.showPopover();
    const { left, top, bottom } = placeOfLink();
    const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
    const [above, below] = [top - offsetTop - 2 * GAP, offsetTop + height - bottom - 2 * GAP];
    const isBelow = below >= Math.min(list.scrollHeight, above);
    list.style.maxHeight = `${isBelow ? below : above}px`;
    list.style.top = `${isBelow ? bottom + GAP : top - GAP - list.offsetHeight}px`;
    list.style.left = `${Math.max(GAP, Math.min(left, innerWidth - list.offsetWidth - GAP))}px`;
  }

  $effect(() => on(field as HTMLElement, 'keydown', onkeydown, { capture: true }));
  $effect(() => {
    if (!marked) return;
    const aria = Object.entries({ autocomplete: 'list', controls: id, activedescendant: id + marked.id });
    for (const [name, value] of aria) field.setAttribute(`aria-${name}`, value);
    document.getElementById(id + marked.id)?.scrollIntoView({ block: 'nearest' });
    return () => aria.forEach(([name]) => field.removeAttribute(`aria-${name}`));
  });
</script>

<span class="unseen" role="status">{marked ? `${counted(choices.length, 'link')} to choose from.` : ''}</span>
{#if marked}
  <!-- The field keeps the focus, and with it a phone's keyboard. -->
  <div
    {id}
    class="floating"
    popover="manual"
    role="listbox"
    tabindex="-1"
    aria-label="Link to"
    onmousedown={(event) => event.preventDefault()}
    {@attach place}
  >
    {#each choices as one (one.id)}
      <button
        id={id + one.id}
        type="button"
        role="option"
        tabindex="-1"
        aria-selected={one === marked}
        onclick={() => choose(one)}
      >
        <span class="grow clip">{one.title}</span>
        <span class="small muted clip">{one.folder || KIND_NAMES[one.kind]}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    inset: auto;
    width: min(21rem, 100vw - 12px);
    padding: var(--space-1);
    color: var(--ink);
    box-shadow: var(--shadow);
  }

  button {
    display: flex;
    width: 100%;
    border: 0;
    font-weight: 400;
    text-align: left;
  }

  .small {
    max-width: 40%;
  }

  [aria-selected='true'] {
    background: var(--hover);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
