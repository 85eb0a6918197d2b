<script lang="ts">
  import type { Choices, Outline } from '@offcuff/rules/read-table';

  interface Props {
    outline: Outline;
    /** What the GM has chosen. The outline shows guesses for the rest. */
    chosen: Partial<Choices>;
    onchoose: (chosen: Partial<Choices>) => void;
  }

  const HOLDS = ['ranges', 'weights'] as const;
  const { outline, chosen, onchoose }: Props = $props();
  const { layout, heading, rolls } = $derived(outline.choices);
  const columns = $derived.by(() => {
    if (layout !== 'table') return ['Leading numbers'];
    const lines = [...outline.top.slice(-1), ...outline.body.slice(0, 5)];
    const cells = lines.find((line) => line.cells.filter(Boolean).length > 1)?.cells ?? [];
    return cells.slice(0, 100).map((cell, at) => `Column ${at + 1}${cell && ` (${cell.slice(0, 16)})`}`);
  });
  const options = $derived([
    { label: 'None: every row is as likely', rolls: null },
    ...columns.flatMap((name, column) =>
      (layout === 'table' ? HOLDS : outline.leading).map((holds) => ({
        label: `${name}, as ${holds}`,
        rolls: { column, holds },
      })),
    ),
  ]);
  const picked = $derived(
    options.findIndex(
      (option) => option.rolls?.column === rolls?.column && option.rolls?.holds === rolls?.holds,
    ),
  );
</script>

<div class="choices">
  <label class="field">
    Read as
    <!-- Another layout has other columns, so the rest is guessed afresh. -->
    <select bind:value={() => layout, (value) => onchoose({ layout: value })}>
      <option value="list">A list</option>
      <option value="table">A table</option>
      <option value="series">A, B, C</option>
    </select>
  </label>
  <label class="field">
    Rolls
    <select
      disabled={options.length === 1 && rolls === null}
      bind:value={() => picked, (at) => onchoose({ ...chosen, rolls: options[at]?.rolls ?? null })}
    >
      {#each options as { label }, at (at)}<option value={at}>{label}</option>{/each}
    </select>
  </label>
</div>
<label class="check">
  <!-- In a numbered list, what stands above the first number can only be a heading. -->
  <input
    type="checkbox"
    disabled={layout === 'list' && rolls !== null}
    bind:checked={() => heading, (value) => onchoose({ ...chosen, heading: value })}
  />
  First row is a heading
</label>

<style>
  .choices {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
