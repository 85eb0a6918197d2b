<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { untrack } from 'svelte';
  import { chime } from '../../browser/sound';
  import { useTable } from '../../state/context';
  import type { FightGlance } from '../../systems/view';
  import { secrecyOf } from '../characters/secrecy';
  import Portrait from '../images/Portrait.svelte';
  import { mineToAct } from '../prompts/waiting';
  import { seatColor } from '../seats/appearance';

  interface Props {
    fight: FightGlance;
    /** Shows the fight in full. Without it, the strip is only to be looked at. */
    onopen?: () => void;
  }

  const { fight, onopen }: Props = $props();
  const table = useTable();
  const { round, decided, groups } = $derived(fight);
  const toAct = $derived(table.game.tokens.toAct(table));
  const actingId = $derived(toAct[0]);
  const mine = $derived(groups.length === 1 && mineToAct(table).find((one) => table.owns(one)));
  const myTurn = $derived(mine ? `${round} ${mine.id}` : undefined);

  $effect(() => {
    if (myTurn && !table.isViewAs) untrack(chime);
  });

  /** Only the strip scrolls. `scrollIntoView` would move whatever holds it too. */
  function centre(item: HTMLElement): void {
    const list = item.parentElement;
    list?.scrollTo({ left: item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2 });
  }
</script>

{#snippet status()}
  <span class="eyebrow">{decided ? 'Fight' : round > 0 ? 'Round' : 'Order'}</span>
  <strong class="serif">{decided ? 'over' : round || '…'}</strong>
{/snippet}

<section class="floating" aria-label="Who acts">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <ol class="plain" tabindex="0">
    {#each groups as group, side (side)}
      {#each group as { id, spent }, place (id)}
        {const member = $derived(table.castMember(id))}
        {#if member}
          {const down = $derived(table.isDown(member))}
          {const secrecy = $derived(member.type === 'character' && secrecyOf(member))}
          <li
            class={{ spent, down, against: side > 0 && place === 0 }}
            title={secrecy ? `${member.name} (${secrecy.toLowerCase()})` : member.name}
            aria-current={toAct.includes(id)}
            {@attach id === actingId && centre}
          >
            <Portrait
              character={member}
              color={seatColor(table.find('seat', table.character(id)?.ownerId))}
            />
            <span class="name clip">{member.name}</span>
            {#if secrecy}
              <span class="secret"><EyeOff size={12} /><span class="unseen">{secrecy}</span></span>
            {/if}
            {#if down}<span class="unseen">{table.game.down}</span>{/if}
          </li>
        {/if}
      {/each}
    {/each}
  </ol>
  {#if onopen}
    <button
      class={['status', decided && table.isGm ? 'primary' : 'quiet']}
      title="The fight in full"
      aria-expanded={table.map && table.ui.drawer === 'fight'}
      onclick={onopen}
    >
      {@render status()}
    </button>
  {:else}
    <p class="status">{@render status()}</p>
  {/if}
</section>

<style>
  section {
    --avatar: 2.2rem;
    display: flex;
    pointer-events: auto;
  }

  ol {
    position: relative;
    display: flex;
    gap: 2px;
    padding: 0.2rem;
    overflow-x: auto;
    border-radius: var(--radius-l) 0 0 var(--radius-l);
    outline-offset: -2px;
    scroll-behavior: smooth;
    scrollbar-width: none;
  }

  li {
    position: relative;
    display: grid;
    flex: none;
    justify-items: center;
    min-width: 2.9rem;
    max-width: 5.5rem;
    padding: 0.2rem 0.3rem 0.05rem;
    border-radius: 0.8rem;
    color: var(--muted);
    font-size: 0.72rem;
    font-weight: 600;
    transition: background 0.2s;
  }

  .name {
    max-width: 100%;
  }

  [aria-current='true'] {
    background: color-mix(in srgb, var(--accent) 22%, transparent);
    color: var(--ink);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  .spent > :global(:first-child) {
    opacity: 0.55;
  }

  .down > :global(:first-child) {
    opacity: 0.45;
    filter: grayscale(1);
  }

  .down .name {
    text-decoration: line-through;
  }

  .secret {
    position: absolute;
    top: 0.1rem;
    left: calc(50% + 0.35rem);
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: var(--ink);
    color: var(--panel);
  }

  .against {
    margin-left: 1.3rem;
  }

  .against::before {
    position: absolute;
    top: 30%;
    right: 100%;
    width: 1.3rem;
    font: italic 0.8rem var(--serif);
    text-align: center;
    content: 'vs' / 'against';
  }

  @container stage (width < 40rem) {
    li {
      max-width: 3.2rem;
      padding-inline: 0.15rem;
    }
  }

  .status {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0;
    padding-inline: var(--space-2);
    border: 0;
    border-left: 1px solid var(--line);
    border-radius: 0 var(--radius-l) var(--radius-l) 0;
  }

  .eyebrow {
    font-size: 0.66rem;
    letter-spacing: 0.04em;
  }

  strong {
    color: var(--ink);
    font-size: var(--text-l);
  }

  .primary > * {
    color: inherit;
  }
</style>
