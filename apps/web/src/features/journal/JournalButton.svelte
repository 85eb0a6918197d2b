<script lang="ts">
  import Notebook from '@lucide/svelte/icons/notebook-text';
  import { useTable } from '../../state/context';
  import { toggleJournal } from './open';

  const table = useTable();
</script>

<button
  class="quiet"
  aria-label="Journal"
  aria-expanded={!!table.ui.journal}
  onclick={() => toggleJournal(table)}
>
  <Notebook size={19} /><span>Journal</span>
</button>

<style>
  [aria-expanded='true'] {
    color: var(--accent);
  }

  @media (width < 1200px) {
    span {
      display: none;
    }
  }
</style>
