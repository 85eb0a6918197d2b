<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { byId, diceCount, figure } from '@offcuff/rules';
  import type { GrinCharacter } from '@offcuff/rules/wicked-grin/game';
  import { allows } from '@offcuff/rules/wicked-grin/options';
  import { UNTRAINED } from '@offcuff/rules/wicked-grin/outcome';
  import { XP_PER_DIE, harmOf, traitsInPlay, usableDice } from '@offcuff/rules/wicked-grin/sheet';
  import Pips from '../../../features/dice/Pips.svelte';
  import { combatantOf, startRoll, useGrin } from '../table';
  import Mood from './Mood.svelte';
  import TraitLine from './TraitLine.svelte';

  const { character }: { character: GrinCharacter } = $props();
  const table = useGrin();
  const { id: characterId, luckyShots, questingDice, quest, reserve, xp, coin } = $derived(character);
  const fighting = $derived(combatantOf(table, characterId) !== undefined);
  const helping = $derived(table.castMember(byId(table.board.help, characterId)?.forId));

  function grow(paying: 'xp' | 'reserve'): Promise<void> {
    return table.ui.open(import('./GrowDialog.svelte'), { characterId, paying });
  }
</script>

{#each traitsInPlay(character, table.options) as trait (trait.id)}
  <div class="row tight">
    <button
      class="trait"
      disabled={usableDice(trait) === 0}
      onclick={() => startRoll(table, character, trait.id)}
    >
      <TraitLine {trait} sidekick={character.sidekicks.includes(trait)} />
    </button>
    {#if table.isGm ? trait.dice < trait.rating : harmOf(trait) > 0 && !fighting}
      <button
        class="quiet"
        aria-label="Restore a die to {trait.name}"
        title="Restore a die"
        data-repeats
        onclick={() => table.act({ type: 'wicked-grin.restore', characterId, traitId: trait.id, dice: 1 })}
      >
        <Plus size={17} />
      </button>
    {/if}
  </div>
{/each}
<Mood {characterId} />

{#if character.side === 'party'}
  <button class="trait quiet" onclick={() => startRoll(table, character, null)}>
    {UNTRAINED}
  </button>
  {#if helping}
    <p class="row small">
      <span class="grow">Helping {helping.name}</span><button
        class="quiet"
        onclick={() => table.act({ type: 'wicked-grin.help.withdraw', characterId })}
      >
        Stop helping
      </button>
    </p>
  {/if}
  <div class="stocks stack tight small">
    {#if luckyShots.most > 0 && allows(table.options, 'luckyShots')}
      <p class="row">
        <span class="grow">Lucky shots</span><Pips
          filled={luckyShots.left}
          of={luckyShots.most}
          what="lucky shots"
        />
      </p>
    {/if}
    {#if questingDice.most > 0 && allows(table.options, 'questingDice')}
      <p class="row">
        <span class="grow">Quest: {quest}</span><Pips
          filled={questingDice.left}
          of={questingDice.most}
          what="questing dice"
        />
      </p>
    {/if}
    <div class="row">
      <span class="grow"><strong>{xp}</strong> xp · <strong>{figure(coin)}</strong> coin</span>
      <button
        class="quiet"
        title="For a notable feat"
        onclick={() => table.act({ type: 'wicked-grin.xp.award', characterId })}
      >
        +1 xp
      </button>
    </div>
    {#if xp >= XP_PER_DIE}<button class="primary" onclick={() => grow('xp')}>
        Spend {XP_PER_DIE} xp on a die
      </button>{/if}
    {#if reserve > 0 && allows(table.options, 'blankSlate')}<button onclick={() => grow('reserve')}>
        Use {diceCount(reserve)} in reserve
      </button>{/if}
  </div>
{/if}

<style>
  .trait {
    flex: 1;
    justify-content: start;
    padding: var(--space-1) var(--space-3);
  }

  .trait:not(.quiet) {
    border-color: var(--line);
    background: var(--panel);
  }

  .trait:enabled:hover {
    border-color: var(--accent);
  }

  .trait:disabled {
    opacity: 0.7;
  }

  .trait.quiet {
    flex: none;
    font-weight: 400;
  }

  .stocks {
    padding: var(--space-2) 0 0 var(--space-3);
    border-top: 1px solid var(--line);
  }

  .stocks p {
    padding-right: var(--space-3);
  }
</style>
