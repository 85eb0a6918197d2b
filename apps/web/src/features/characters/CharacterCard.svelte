<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { whyDraft, type Character } from '@offcuff/rules';
  import { setFoeHidden } from '../maps/history.svelte';
  import { whereIs } from '../scenes/whereabouts';
  import { useTable } from '../../state/context';
  import Menu from '../../ui/Menu.svelte';
  import { characterMenu } from './character-menu';
  import { openBuilder } from './dialogs';
  import Nameplate from './Nameplate.svelte';
  import { isHiddenByGm } from './secrecy';

  const { character }: { character: Character } = $props();
  const table = useTable();
  const { id: characterId, name, status, pronouns, ownerId, possessions } = $derived(character);
  const controlled = $derived(table.controls(character));
  const theirs = $derived(ownerId !== null && ownerId !== table.you.seatId);
  const detail = $derived(
    [pronouns, theirs && table.find('seat', ownerId)?.name, whereIs(table, character)]
      .filter(Boolean)
      .join(' · '),
  );
  /** The GM sees players' characters as summaries, until they need to roll for one. */
  let takenUp = $state(false);
  const playing = $derived(controlled && status === 'active' && (!theirs || takenUp));
  const takeUp = $derived({
    label: takenUp ? 'Stop rolling for them' : 'Roll for them',
    run: () => (takenUp = !takenUp),
  });
</script>

<section
  class={['card stack', { withheld: character.hidden, foe: character.side === 'foe' }]}
  aria-label={name}
>
  <Nameplate {character} {detail}>
    {#if isHiddenByGm(character)}
      <button
        class="quiet"
        aria-label="Show {name} to the table"
        title="Show to the table"
        onclick={() => setFoeHidden(table, characterId, false)}
      >
        <EyeOff size={18} />
      </button>
    {/if}
    {#if controlled}<Menu
        label="Options for {name}"
        items={[theirs && status === 'active' && takeUp, ...characterMenu(table, character)]}
      />{/if}
  </Nameplate>

  {#if playing}
    <div class="stack tight" data-sheet><table.game.Sheet {character} /></div>
  {:else}
    <table.game.Summary {character} />
  {/if}
  {#if possessions.length > 0}<p class="small muted">
      Has: {possessions.map((one) => one.name).join(', ')}
    </p>{/if}

  {#if status === 'draft'}
    <p class="small mixed"><strong>Not in play yet.</strong> {whyDraft(character)}</p>
    <div class="wrap">
      {#if controlled}<button onclick={() => openBuilder(table, character)}>Rework</button>{/if}
      {#if table.isGm}<button
          onclick={() => table.act({ type: 'character.review', characterId, allow: true })}
        >
          Allow as it is
        </button>{/if}
    </div>
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
  }

  /* A foe's card is compact, because the GM may be running five at once. */
  .foe {
    gap: 0;
    padding: var(--space-1) var(--space-2) var(--space-2);
  }
</style>
