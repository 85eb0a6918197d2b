<script lang="ts">
  import { LIMITS } from '@offcuff/rules';
  import type { Path } from '@offcuff/rules/custom/faults';
  import { tick } from 'svelte';
  import { withPart, type GameDraft } from '../draft';
  import { keyOf, useEditing } from '../editing.svelte';
  import Part from './Part.svelte';

  interface Props {
    path: Path;
    label: string;
    /** What it can use, without the @. */
    names: string[];
    /** When it is emptied, it is left out of the game. */
    optional?: boolean;
    /** When it is first shown, typing replaces it. */
    selects?: boolean;
    hint?: string;
    placeholder?: string;
    /** For a change that others follow from. */
    edit?: (draft: GameDraft, text: string) => GameDraft;
  }

  const MOST_OFFERED = 30;
  const { path, label, names, optional, selects, hint, placeholder, edit }: Props = $props();
  const editing = useEditing();
  const value = $derived(String((editing.at(path) as string | number | undefined) ?? ''));
  let input = $state<HTMLInputElement>();
  let list = $state<HTMLElement>();
  let caret = $state(0);
  /** The @name that is being typed. */
  const begun = $derived.by(() => {
    const typed = /@[\p{L}\p{M}\p{N}_.]*$/u.exec(value.slice(0, caret))?.[0] ?? '';
    const isWhole = names.includes(typed.slice(1)) || /^[\p{L}\p{N}_]/u.test(value.slice(caret));
    return isWhole ? '' : typed;
  });
  const offered = $derived.by(() => {
    const start = begun.slice(1).toLowerCase();
    const fitting = names.filter((name) => name.startsWith(start) || name.includes(`.${start}`));
    return (fitting.length > 0 ? fitting : names).slice(0, MOST_OFFERED);
  });

  function follow(): void {
    caret = input?.selectionStart ?? 0;
  }

  function take(text: string): void {
    const part = optional && !text.trim() ? undefined : text;
    editing.type(path, (draft) => edit?.(draft, text) ?? withPart(draft, path, part));
    follow();
  }

  async function insert(name: string): Promise<void> {
    const before = value.slice(0, caret - begun.length);
    const after = value.slice(input?.selectionEnd ?? caret);
    // Straight after a number or a name, a name is nearly always meant to be added.
    const isAdded = !begun && /[\p{L}\p{N})] *$/u.test(before) && !/(\b(and|or|not)|\dd) *$/i.test(before);
    const start = `${isAdded ? `${before.trimEnd()} + ` : before}@${name}`;
    take((start + after).slice(0, LIMITS.formula.length));
    await tick();
    input?.focus();
    input?.setSelectionRange(start.length, start.length);
    follow();
  }

  function onkeydown(event: KeyboardEvent): void {
    const [first] = offered;
    if (event.key === 'ArrowDown') list?.querySelector('button')?.focus();
    else if (event.key === 'Enter' && begun && first !== undefined) void insert(first);
    else return;
    event.preventDefault();
  }

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { previousElementSibling: ArrowLeft, nextElementSibling: ArrowRight } = event.currentTarget;
    const next = { ArrowLeft, ArrowRight, ArrowUp: input }[event.key];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  }
</script>

<Part {path} {hint}>
  {#snippet children(described)}
    <label class="field">
      {label}
      <input
        bind:this={input}
        {value}
        {placeholder}
        maxlength={LIMITS.formula.length}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        data-selects={selects}
        oninput={({ currentTarget }) => take(currentTarget.value)}
        onfocus={() => (editing.formulaKey = keyOf(path))}
        onclick={follow}
        onkeyup={follow}
        onblur={follow}
        {onkeydown}
        {...described}
      />
    </label>
    {#if editing.formulaKey === keyOf(path) && names.length > 0}
      <div class="names row tight" role="toolbar" aria-label="Names to put in" bind:this={list}>
        {#each offered as name, index (name)}
          <button
            type="button"
            class="chip"
            tabindex={index === 0 ? 0 : -1}
            onclick={() => insert(name)}
            onkeydown={step}
          >
            @{name}
          </button>
        {/each}
      </div>
    {/if}
  {/snippet}
</Part>

<style>
  .names {
    overflow-x: auto;
    scrollbar-width: thin;
  }

  .chip {
    border-color: var(--line);
    color: var(--accent);
    outline-offset: -2px;
  }
</style>
