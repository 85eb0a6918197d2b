<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { CustomCharacter } from '@offcuff/rules/custom/game';
  import { openSheet } from '../../../features/characters/dialogs';
  import YourTurn from '../../../features/turns/YourTurn.svelte';
  import { useTable } from '../../../state/context';
  import { startRoll, useCustom } from '../table';
  import Fields from './Fields.svelte';

  const { character }: { character: CustomCharacter } = $props();
  const table = useCustom();
  const anyGame = useTable();
  const { ui } = table;
  const { id: characterId, values, side } = $derived(character);
  const definition = $derived(table.options);
  const picked = $derived(
    ui.composing?.characterId === characterId ? Object.values(ui.composing.choice.values) : [],
  );

  function openTray(): void {
    ui.trayOpen = true;
    ui.show('log');
  }
</script>

<Fields
  {definition}
  {values}
  {side}
  {picked}
  onchange={(id: string, value: number | string | boolean) =>
    table.act({ type: 'character.set', characterId, path: ['values', id], value })}
  onroll={(rollId: string, tapped?: string) => startRoll(table, character, rollId, tapped)}
>
  {#if definition.rolls.length === 0}
    <button class="chip" onclick={openTray}><Dices size={16} />Roll dice</button>
  {/if}
  {#if side === 'party'}
    {const verb = $derived(definition.fields.length > 0 ? 'Edit' : 'Notes')}
    <button
      class="quiet"
      aria-label="{verb}: {character.name}’s sheet"
      onclick={() => openSheet(anyGame, characterId)}
    >
      {verb}
    </button>
  {/if}
</Fields>
<YourTurn {character} />
