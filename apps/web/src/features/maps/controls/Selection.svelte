<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { counted, type Character } from '@offcuff/rules';
  import { openSheet } from '../../characters/dialogs';
  import Menu from '../../../ui/Menu.svelte';
  import type { MapState } from '../map-state.svelte';
  import { aimAt, attackersOf, targetsOf } from '../targeting';
  import { duplicate, remove, resize } from '../token-edits';
  import { conditionOf } from '../pieces';
  import IconButton from './IconButton.svelte';

  const SIZES = [0.5, 1, 2, 3, 4, 6];

  const { mapState }: { mapState: MapState } = $props();
  const { table, selection, movable } = $derived(mapState);
  const only = $derived(selection.length === 1 ? selection[0] : undefined);
  const target = $derived(only?.member);
  const attackers = $derived(only ? attackersOf(table, only) : []);
  const own = $derived(table.character(target?.id));
  const victims = $derived(own ? targetsOf(table, own.id, mapState.pieces) : []);
  /** The party cannot be hidden or copied. */
  const extras = $derived(table.isGm && movable.every(({ member }) => member?.side !== 'party'));
  const hidden = $derived(movable.some(({ appearance }) => appearance.hidden));
  const size = $derived(movable[0]?.token.size ?? 1);

  function verbOf(attacker: Character): string {
    return table.game.tokens.aim(table, attacker.id, target?.id ?? '').verb;
  }

  function hide(): Promise<void> {
    return mapState.history.edit({
      type: 'token.hide',
      tokenIds: movable.map(({ token }) => token.id),
      hidden: !hidden,
    });
  }
</script>

<div class="card wrap tight" role="group" aria-label="Chosen tokens">
  <p class="grow">
    <strong class="serif">{only?.appearance.name ?? counted(selection.length, 'token')}</strong>
    {#if only}<span class="small muted">{conditionOf(table, only.appearance)}</span>{/if}
  </p>
  {#if target && attackers.length > 1}
    <Menu
      label="Target {target.name}"
      items={attackers.map((one) => ({
        label: `${verbOf(one)} with ${one.name}`,
        run: () => aimAt(table, one, target.id),
      }))}
    >
      Target…
    </Menu>
  {:else if target && attackers[0]}
    {const attacker = $derived(attackers[0])}
    <button
      class="primary"
      aria-label={table.playable.length > 1 ? undefined : `${verbOf(attacker)} ${target.name}`}
      onclick={() => aimAt(table, attacker, target.id)}
    >
      {verbOf(attacker)}{table.playable.length > 1 ? ` with ${attacker.name}` : ''}
    </button>
  {/if}
  {#if own && victims.length > 0}
    <Menu
      label="Act with {own.name}"
      items={victims.map(({ id, name }) => ({
        label: `${table.game.tokens.aim(table, own.id, id).verb} ${name}`,
        run: () => aimAt(table, own, id),
      }))}
    >
      Act…
    </Menu>
  {/if}
  {#if movable.length > 0}
    {#if extras}<button onclick={hide}>{hidden ? 'Reveal' : 'Hide'}</button>{/if}
    <select aria-label="Size in cells" bind:value={() => size, (cells) => void resize(mapState, cells)}>
      {#each SIZES as cells (cells)}<option value={cells}>
          {cells < 1 ? 'Small' : `${cells} × ${cells}`}
        </option>{/each}
    </select>
    <Menu
      label="More for the chosen tokens"
      items={[
        target !== undefined && { label: 'Open the sheet', run: () => openSheet(table, target.id) },
        extras && { label: 'Duplicate', run: () => duplicate(mapState) },
        { label: 'Take off the map', danger: true, run: () => remove(mapState) },
      ]}
    />
  {/if}
  <IconButton label="Choose none" Icon={X} onclick={() => mapState.select([])} />
</div>

<style>
  div {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    box-shadow: var(--shadow);
  }

  p {
    display: grid;
    flex-basis: auto;
    line-height: 1.2;
    padding-right: var(--space-2);
  }

  select {
    width: auto;
  }
</style>
