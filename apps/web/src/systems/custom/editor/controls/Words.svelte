<script lang="ts">
  import { LIMITS } from '@offcuff/rules';
  import type { Path } from '@offcuff/rules/custom/faults';
  import { withPart, type GameDraft } from '../draft';
  import { useEditing } from '../editing.svelte';
  import Part from './Part.svelte';

  interface Props {
    path: Path;
    label: string;
    /** The label is for screen readers only. */
    bare?: boolean;
    /** When it is emptied, it is left out of the game. */
    optional?: boolean;
    hint?: string;
    placeholder?: string;
    /** The id of a `datalist`. */
    list?: string;
    rows?: number;
    maxlength?: number;
    /** For a change that others follow from. */
    edit?: (draft: GameDraft, text: string) => GameDraft;
  }

  const {
    path,
    label,
    bare,
    optional,
    hint,
    list,
    rows,
    edit,
    maxlength = LIMITS.name,
    placeholder,
  }: Props = $props();
  const editing = useEditing();
  const value = $derived((editing.at(path) as string | undefined) ?? '');

  function oninput({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void {
    const part = optional && !text.trim() ? undefined : text;
    editing.type(path, (draft) => edit?.(draft, text) ?? withPart(draft, path, part));
  }
</script>

<Part {path} {hint}>
  {#snippet children(described)}
    <label class="field">
      <span class={{ unseen: bare }}>{label}</span>
      {#if rows}
        <textarea {rows} {value} {maxlength} {placeholder} {oninput} {...described}></textarea>
      {:else}
        <input
          {value}
          {maxlength}
          {placeholder}
          {list}
          {oninput}
          autocomplete="off"
          data-selects
          {...described}
        />
      {/if}
    </label>
  {/snippet}
</Part>

<style>
  label {
    position: relative;
  }
</style>
