<script lang="ts">
  import { useTable } from '../../../state/context';
  import Opened from '../../../state/Opened.svelte';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { openSheet } from '../dialogs';
  import Nameplate from '../Nameplate.svelte';

  const { characterId, onclose }: DialogProps & { characterId: string } = $props();
  const table = useTable();
  const character = $derived(table.character(characterId));
  const member = $derived(character ?? table.castMember(characterId));
  const player = $derived(table.find('seat', character?.ownerId));
</script>

<!-- As much of a character as this person may know, to be read. -->
<Dialog title={member?.side === 'foe' ? 'Foe' : 'Character'} {onclose}>
  {#if member}
    <Nameplate character={member} detail={[character?.pronouns, player?.name].filter(Boolean).join(' · ')}>
      {#if character && table.controls(character)}
        <button onclick={() => openSheet(table, characterId)}>Edit</button>
      {/if}
    </Nameplate>
  {:else}
    <p>This character is no longer here.</p>
  {/if}
  {#if character}
    <table.game.Summary {character} />
    {#if character.possessions.length > 0}
      <p class="small muted">Has: {character.possessions.map(({ name }) => name).join(', ')}</p>
    {/if}
    <Opened id={characterId}>
      {#each [['Notes', character.notes], ['Notes for the GM alone', character.gmNotes]] as [title, notes] (title)}
        {#if notes}<h3 class="eyebrow">{title}</h3>
          <p class="notes">{notes}</p>{/if}
      {/each}
    </Opened>
  {/if}
</Dialog>

<style>
  .notes {
    white-space: pre-wrap;
  }
</style>
