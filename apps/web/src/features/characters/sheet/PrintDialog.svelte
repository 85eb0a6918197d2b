<script lang="ts">
  import Portrait from '../../images/Portrait.svelte';
  import { seatColor } from '../../seats/appearance';
  import { useTable } from '../../../state/context';
  import Opened from '../../../state/Opened.svelte';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import DownloadButton from '../../../ui/DownloadButton.svelte';
  import PrintablePage from '../../../ui/PrintablePage.svelte';

  const { characterId, onclose }: DialogProps & { characterId: string } = $props();
  const table = useTable();
  const character = $derived(table.character(characterId));
  const player = $derived(table.find('seat', character?.ownerId));
</script>

<PrintablePage title="Print or save" {onclose}>
  {#snippet tools()}<DownloadButton route="characters/{characterId}/file">
      Save as a file
    </DownloadButton>{/snippet}
  {#if character}
    <header class="row">
      <Portrait {character} color={seatColor(player)} />
      <div>
        <h3>{character.name}</h3>
        <p class="muted">
          {[character.pronouns, player && `played by ${player.name}`, table.info.name, table.record.name]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
    </header>
    <div class="sheet stack tight" inert><table.game.Sheet {character} /></div>
    {#if character.conditions.length > 0}
      <section class="stack tight">
        <h4 class="eyebrow">Conditions</h4>
        <p>{character.conditions.map(({ name }) => name).join(', ')}</p>
      </section>
    {/if}
    <section class="stack tight">
      <h4 class="eyebrow">Possessions</h4>
      <p>{character.possessions.map(({ name }) => name).join(', ')}</p>
    </section>
    <section class="stack tight">
      <h4 class="eyebrow">Notes</h4>
      <Opened id={characterId}><p>{character.notes}</p></Opened>
    </section>
  {:else}
    <p>This character is no longer at the table.</p>
  {/if}
</PrintablePage>

<style>
  header {
    --avatar: 5rem;
    gap: var(--space-4);
  }

  h3 {
    font-size: 2rem;
  }

  /* Buttons are printed as plain text. */
  .sheet :global(:is(.primary, button.quiet:not([aria-haspopup]))) {
    display: none;
  }

  .sheet :global(button:disabled) {
    opacity: 1;
  }

  section {
    min-height: 6rem;
    padding-top: var(--space-2);
    border-top: 1px solid var(--edge);
    white-space: pre-wrap;
  }
</style>
