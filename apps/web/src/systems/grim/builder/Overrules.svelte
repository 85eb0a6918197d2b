<script lang="ts">
  import { byId } from '@offcuff/rules';
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import { PROPHET } from '@offcuff/rules/grim/motions';
  import { TRAIT_KINDS } from '@offcuff/rules/grim/sheet';
  import { statlineOf } from '@offcuff/rules/grim/statline';
  import AddItem from '../../../features/characters/sheet/AddItem.svelte';
  import SheetNumber from '../../../features/characters/sheet/SheetNumber.svelte';
  import SheetSwitch from '../../../features/characters/sheet/SheetSwitch.svelte';
  import SheetText from '../../../features/characters/sheet/SheetText.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { BONUS_RANGE } from '../effects';
  import { useGrim } from '../table';
  import SheetList from './SheetList.svelte';

  type Held<List extends 'traumas' | 'abilities' | 'traits' | 'items'> = GrimCharacter[List][number];
  type PathTo = (field: string) => string[];

  const STATES = [
    ['active', 'Active'],
    ['suspended', 'Suspended'],
    ['former', 'Former'],
  ] as const;
  const { character }: { character: GrimCharacter } = $props();
  const table = useGrim();
  const { id: characterId, base, minor } = $derived(character);

  const { resolve, maxResolve } = $derived(statlineOf(character, table));

  function set(path: string[], value: string | number): Promise<void> {
    return table.act({ type: 'character.set', characterId, path, value });
  }
</script>

<h3 class="eyebrow">Numbers, for the GM to overrule</h3>
<div class="wrap numbers">
  <div class="field">
    <span aria-hidden="true">Resolve</span>
    <Stepper
      label="Resolve"
      value={resolve}
      max={maxResolve}
      onchange={(now: number) => set(['strain'], maxResolve - now)}
    />
  </div>
  <SheetNumber
    {characterId}
    path={['base', 'resolve']}
    title="Base Resolve"
    value={base.resolve}
    min={1}
    max={999}
  />
  <SheetNumber {characterId} path={['base', 'armor']} title="Base Armor" value={base.armor} />
  <SheetNumber
    {characterId}
    path={['base', 'initiative']}
    title="Base Initiative"
    value={base.initiative}
    {...BONUS_RANGE}
  />
  {#if minor}
    <SheetNumber
      {characterId}
      path={['minor', 'bonus']}
      title="Roll bonus"
      value={minor.bonus}
      {...BONUS_RANGE}
    />
  {:else}
    <SheetNumber {characterId} path={['temporary']} title="Temporary Resolve" value={character.temporary} />
    <SheetNumber {characterId} path={['supplies']} title="Supplies" value={character.supplies} />
    <SheetNumber {characterId} path={['base', 'slots']} title="Base item slots" value={base.slots} />
    <SheetNumber
      {characterId}
      path={['base', 'traumaSlots']}
      title="Base trauma slots"
      value={base.traumaSlots}
      max={20}
    />
    <SheetSwitch {characterId} path={['exhausted']} label="Exhausted" value={character.exhausted} />
    <SheetSwitch {characterId} path={['dead']} label="Dead" value={character.dead} />
  {/if}
</div>

{#if !minor}
  <details>
    <summary>Skills</summary>
    <div class="wrap numbers">
      {#each table.board.skills.filter(({ retired }) => !retired) as { id: skillId, name } (skillId)}
        <div class="field">
          <span aria-hidden="true">{name}</span>
          <Stepper
            label={name}
            value={byId(character.skills, skillId)?.level ?? 0}
            max={20}
            onchange={(level: number) => table.act({ type: 'grim.skill.set', characterId, skillId, level })}
          />
        </div>
      {/each}
    </div>
  </details>

  <SheetList {characterId} list="traumas" what="Trauma" items={character.traumas}>
    {#snippet fields({ kind, severity }: Held<'traumas'>, at: PathTo)}
      <Choices
        label="Its kind"
        titled
        choices={[
          ['physical', 'Physical'],
          ['mental', 'Mental'],
        ]}
        value={kind}
        onchange={(next: string) => set(at('kind'), next)}
      />
      <SheetNumber {characterId} path={at('severity')} title="Severity" value={severity} min={1} />{/snippet}
  </SheetList>

  <SheetList {characterId} list="abilities" what="Ability" items={character.abilities}>
    {#snippet fields({ bonus, cost }: Held<'abilities'>, at: PathTo)}
      <SheetNumber {characterId} path={at('bonus')} title="Roll bonus" value={bonus} {...BONUS_RANGE} />
      <SheetNumber {characterId} path={at('cost')} title="Cost, if a ritual" value={cost} max={20} />
    {/snippet}
  </SheetList>

  <AddItem {characterId} list="abilities" label="A new ritual, at 1 Supply Point" fields={{ cost: 1 }} />

  <SheetList {characterId} list="traits" what="Trait" items={character.traits}>
    {#snippet fields(trait: Held<'traits'>, at: PathTo)}
      <SheetNumber {characterId} path={at('level')} title="Level" value={trait.level} min={1} />
      <SheetNumber {characterId} path={at('bonus')} title="Roll bonus" value={trait.bonus} {...BONUS_RANGE} />
      <div class="whole">
        <SheetText {characterId} path={at('effects')} label="Effects" value={trait.effects} />
      </div>
      <Choices
        label="Its kind"
        titled
        choices={TRAIT_KINDS.map((kind) => [kind, kind] as const)}
        value={trait.kind}
        onchange={(kind: string) => set(at('kind'), kind)}
      />
      <Choices
        label="Its state"
        titled
        choices={STATES}
        value={trait.state}
        onchange={(state: string) => set(at('state'), state)}
      />
      <SheetSwitch
        {characterId}
        path={at('unintentional')}
        label="Unintentional"
        value={trait.unintentional}
      />
      <SheetSwitch {characterId} path={at('prophet')} label="Has a Prophet’s visions" value={trait.prophet} />
    {/snippet}
  </SheetList>
  {#if !character.traits.some(({ prophet }) => prophet)}
    <div>
      <button
        onclick={() =>
          table.act({ type: 'character.add', characterId, path: ['traits'], item: { ...PROPHET } })}
      >
        Make them a Prophet
      </button>
    </div>
  {/if}

  <SheetList {characterId} list="items" what="Item" items={character.items}>
    {#snippet fields(item: Held<'items'>, at: PathTo)}
      <SheetNumber {characterId} path={at('slots')} title="Slots" value={item.slots} max={20} />
      <SheetNumber {characterId} path={at('bonus')} title="Roll bonus" value={item.bonus} {...BONUS_RANGE} />
      <SheetNumber {characterId} path={at('damage')} title="Damage" value={item.damage} {...BONUS_RANGE} />
      <SheetNumber {characterId} path={at('armor')} title="Armor" value={item.armor} {...BONUS_RANGE} />
    {/snippet}
  </SheetList>
{/if}

<style>
  .numbers {
    align-items: end;
    gap: var(--space-3);
  }

  .whole {
    flex-basis: 100%;
  }
</style>
