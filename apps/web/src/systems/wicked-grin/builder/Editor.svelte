<script lang="ts">
  import { planOf } from '@offcuff/rules/wicked-grin/creation';
  import type { GrinCharacter } from '@offcuff/rules/wicked-grin/game';
  import { allows } from '@offcuff/rules/wicked-grin/options';
  import { writeStatLine } from '@offcuff/rules/wicked-grin/stat-line/write';
  import AddItem from '../../../features/characters/sheet/AddItem.svelte';
  import SheetNumber from '../../../features/characters/sheet/SheetNumber.svelte';
  import SheetText from '../../../features/characters/sheet/SheetText.svelte';
  import AddByName from '../../../ui/AddByName.svelte';
  import { useGrin } from '../table';
  import TraitEditor from './TraitEditor.svelte';

  const { character }: { character: GrinCharacter } = $props();
  const table = useGrin();
  const characterId = $derived(character.id);
  const LISTS = [
    ['traits', 'trait'],
    ['sidekicks', 'sidekick'],
  ] as const;
  const POOLS = [
    ['luckyShots', 'Lucky shots'],
    ['questingDice', 'Questing dice'],
  ] as const;
</script>

{#each LISTS as [list, what] (list)}
  {#if (list === 'traits' || allows(table.options, 'sidekicks')) && (character[list].length > 0 || table.isGm)}
    <section class="stack" aria-label={list}>
      <h3 class="eyebrow">{list}</h3>
      {#each character[list] as trait (trait.id)}<TraitEditor {characterId} {list} {trait} />{/each}
      {#if table.isGm}
        <AddItem {characterId} {list} label="A new {what}" fields={{ rating: 1, dice: 1 }} />
      {/if}
    </section>
  {/if}
{/each}

{#if character.questingDice.most > 0 && allows(table.options, 'questingDice')}<SheetText
    {characterId}
    path={['quest']}
    label="Quest"
    value={character.quest}
  />{/if}
<div class="wrap numbers">
  <SheetNumber {characterId} path={['coin']} title="Coin" value={character.coin} max={999_999_999} />
  {#if table.isGm}
    <SheetNumber {characterId} path={['xp']} title="Xp" value={character.xp} />
    {#each POOLS.filter(([pool]) => allows(table.options, pool)) as [pool, title] (pool)}
      <SheetNumber {characterId} path={[pool, 'left']} title="{title} left" value={character[pool].left} />
      <SheetNumber
        {characterId}
        path={[pool, 'most']}
        title="{title} in all"
        value={character[pool].most}
        min={character[pool].left}
      />
    {/each}
    {#if allows(table.options, 'blankSlate')}
      <SheetNumber {characterId} path={['reserve']} title="Dice in reserve" value={character.reserve} />{/if}
  {/if}
</div>
{#if character.side === 'party'}
  <AddByName
    label="A notable feat"
    verb="Take 1 xp"
    add={(feat: string) => table.send({ type: 'wicked-grin.xp.award', characterId, feat })}
  />
{/if}
<label class="field">
  Stat line, to copy
  <textarea
    readonly
    rows="2"
    value={writeStatLine({ ...character, plan: planOf(character) })}
    onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
</label>

<style>
  .numbers {
    gap: var(--space-3);
  }
</style>
