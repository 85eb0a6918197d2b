<script lang="ts">
  import { counted, signed } from '@offcuff/rules';
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import { isDown } from '@offcuff/rules/grim/sheet';
  import { skillsOf } from '@offcuff/rules/grim/statline';
  import { openBuilder } from '../../../features/characters/dialogs';
  import { useTable } from '../../../state/context';
  import YourTurn from '../../../features/turns/YourTurn.svelte';
  import Push from '../roll/Push.svelte';
  import Treatment from '../stage/Treatment.svelte';
  import { livingParty, tapSkill, useGrim } from '../table';
  import Inventory from './Inventory.svelte';
  import Traits from './Traits.svelte';
  import Vitals from './Vitals.svelte';

  const { character }: { character: GrimCharacter } = $props();
  const table = useGrim();
  const anyTable = useTable();
  const { id: characterId, minor, abilities } = $derived(character);
</script>

<div class="stack">
  <Vitals {character} full />
  {#if !isDown(character)}
    <div class="wrap tight">
      {#each skillsOf(character, table) as { id, name, level, covers } (id)}
        <button class="chip" title={covers} onclick={() => tapSkill(table, character, id)}>
          {name}
          {signed(level)}
        </button>
      {/each}
      <button class={['chip', { quiet: !minor }]} onclick={() => tapSkill(table, character, null)}>
        {minor ? `Roll ${signed(minor.bonus)}` : 'No skill'}
      </button>
    </div>
    <YourTurn {character} />
    {#if table.owns(character)}
      <div class="offers stack tight">
        <Push {characterId} rollId={character.lastRoll} place="sheet" />
        {#if table.board.camp}<Treatment
            healers={[character]}
            patients={livingParty(table).filter(({ id }) => id !== characterId)}
          />{/if}
      </div>
    {/if}
  {/if}
  {#if character.dead && table.owns(character)}
    <p class="serif">{character.name} is dead.</p>
    <button class="primary" onclick={() => openBuilder(anyTable)}>Make a new character</button>
  {/if}
  {#each abilities as { id: abilityId, name, bonus, cost } (abilityId)}
    <p class="row small">
      <span class="grow"><em>{name}</em>{bonus === 0 ? '' : ` ${signed(bonus)}`}</span>
      {#if cost > 0}<button
          class="quiet"
          onclick={() => table.act({ type: 'grim.ritual', characterId, abilityId })}
        >
          Perform: {counted(cost, 'supply', 'supplies')}
        </button>{/if}
    </p>
  {/each}
  <Traits {character} effects />
  {#if !minor}<Inventory {character} />{/if}
</div>

<style>
  .stack {
    gap: var(--space-2);
  }
  /* These offers repeat those of the log and the stage, which a phone keeps on other tabs. */
  .offers:not(:has(:global(button))) {
    display: none;
  }

  @media (width >= 900px) {
    .offers {
      display: none;
    }
  }
</style>
