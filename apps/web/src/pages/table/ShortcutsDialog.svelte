<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import type { DialogProps } from '../../state/ui-state.svelte';
  const { keys: single, onclose }: DialogProps & { keys: string[][] } = $props();
  const sections = $derived({
    Anywhere: [...single, ['Ctrl K', 'Search, even while typing'], ['Esc', 'Close what is open']],
    'On a map': [
      ['Arrows', 'Pan, or move the chosen tokens'],
      ['Enter', 'With a tool in hand, start or end a stroke at the crosshair'],
      ['+ − 0', 'Zoom in, zoom out, show it all'],
      ['.', 'Ping the middle'],
      ['Ctrl A', 'Choose all your tokens'],
      ['Ctrl D', 'Duplicate the chosen foes'],
      ['Delete', 'Take the chosen tokens off'],
      ['Ctrl Z, Ctrl Y', 'Undo and redo your map edits'],
    ],
    'In the chat box': [
      ['↑', 'Bring back your last roll'],
      ['Shift Enter', 'Start a new line'],
      ['/roll 2d6+1', 'Roll for everyone to see'],
      ['/gmroll 2d6', 'Roll for you and the GM'],
      ['/blind 2d6', 'Roll for the GM alone'],
      ['[[1d20+4]]', 'Roll inside a sentence'],
      ['[[Old Mill]]', 'Link to a page, a handout, a character or a scene'],
      ['4d6kh3', 'Keep the highest three. Also 3d6!, 5d6>=5, 2d6r1, 4dF, d66, 6#3d6'],
      ['**bold**', 'Markdown works: *italics*, lists, links'],
    ],
  });
</script>

<Dialog title="Shortcuts" {onclose}>
  {#each Object.entries(sections) as [title, rows] (title)}
    <h3 class="eyebrow">{title}</h3>
    <dl>
      {#each rows as [keys, does] (keys)}
        <dt><kbd>{keys}</kbd></dt>
        <dd>{does}</dd>
      {/each}
    </dl>
  {/each}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: 7.5rem 1fr;
    gap: var(--space-2);
  }

  kbd {
    padding: 0.1rem var(--space-2);
    border: 1px solid var(--edge);
    border-radius: 0.35rem;
    font: 600 var(--text-s) var(--sans);
  }
</style>
