<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { counted, type Character } from '@offcuff/rules';
  import { openSheet } from '../../characters/dialogs';
  import LinkedText from '../../links/LinkedText.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { ARROWS } from '../input/keys';
  import type { MapState } from '../map-state.svelte';
  import { aimAt, attackersOf, targetsOf } from '../targeting';
  import { duplicate, remove, resize } from '../token-edits';
  import { conditionOf } from '../pieces';
  import SightActions from '../sight/SightActions.svelte';
  import Conditions from './Conditions.svelte';
  import IconButton from './IconButton.svelte';
  import MarkerDialog from './MarkerDialog.svelte';
  import PieceIcon from './PieceIcon.svelte';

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
  /** With sight on, only the GM can make a token large. */
  const sizes = $derived(
    SIZES.filter(
      (cells) =>
        table.isGm || !mapState.sight.isOn || movable.every(({ token }) => cells <= Math.max(1, token.size)),
    ),
  );
  const sheets = $derived(movable.flatMap(({ member }) => table.character(member?.id) ?? []));

  function verbOf(attacker: Character, targetId = target?.id ?? ''): string {
    return table.game.tokens.aim(table, attacker.id, targetId)?.verb ?? '';
  }

  function hide(): Promise<void> {
    return mapState.history.edit({
      type: 'token.hide',
      tokenIds: movable.map(({ token }) => token.id),
      hidden: !hidden,
    });
  }
</script>

<div class="chosen floating stack tight" role="group" aria-label="Chosen tokens">
  <div class="wrap tight">
    <div class="who row">
      {#if only}<PieceIcon {...only.appearance} />{/if}
      <p>
        <strong class="serif clip">
          {#if only && !target}<LinkedText text={only.token.label} />{:else}{only?.appearance.name ??
              counted(selection.length, 'token')}{/if}
        </strong>
        {#if only}<span class="small muted clip">{conditionOf(table, only.appearance)}</span>{/if}
      </p>
    </div>
    <div class="actions row">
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
          <span class="clip">
            {verbOf(attacker)}{table.playable.length > 1 ? ` with ${attacker.name}` : ''}
          </span>
        </button>
      {/if}
      {#if own && victims.length > 0}
        <Menu
          label="Act with {own.name}"
          items={victims.map(({ id, name }) => ({
            label: `${verbOf(own, id)} ${name}`,
            run: () => aimAt(table, own, id),
          }))}
        >
          Act…
        </Menu>
      {/if}
      {#if movable.length > 0}
        {#if only && !target}
          <button
            class="quiet"
            onclick={() => table.ui.open(MarkerDialog, { mapState, tokenId: only.token.id })}
          >
            Edit
          </button>
        {/if}
        {#if extras}<button class="quiet" onclick={hide}>{hidden ? 'Reveal' : 'Hide'}</button>{/if}
        <Menu
          label="More for the chosen tokens"
          items={[
            target !== undefined && { label: 'Open the sheet', run: () => openSheet(table, target.id) },
            extras && { label: 'Duplicate', run: () => duplicate(mapState) },
            ...sizes
              .filter((cells) => movable.some(({ token }) => token.size !== cells))
              .map((cells) => ({
                label: cells < 1 ? 'Size: small' : `Size: ${cells} × ${cells}`,
                run: () => resize(mapState, cells),
              })),
            { label: 'Take off the map', danger: true, run: () => remove(mapState) },
          ]}
        />
      {/if}
      <IconButton label="Choose none" Icon={X} onclick={() => mapState.select([])} />
    </div>
  </div>
  {#if mapState.sight.isOn}<SightActions {mapState} />{/if}
  {#if only?.token.gmNotes}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (the arrows scroll it) -->
    <p class="notes small" tabindex="0" onkeydown={(event) => event.key in ARROWS && event.stopPropagation()}>
      <LinkedText text={only.token.gmNotes} />
    </p>
  {/if}
  {#if sheets.length > 0}<Conditions characters={sheets} />{/if}
</div>

<style>
  .chosen {
    --avatar: 2.1rem;
    width: 30rem;
    max-width: 100%;
    padding: var(--space-1);
  }

  .who {
    flex: 1 1 7rem;
    padding-left: var(--space-1);
  }

  .who p {
    display: grid;
    line-height: 1.2;
  }

  .actions {
    gap: 0;
    margin-left: auto;
  }

  .primary {
    flex: 0 1 auto;
    margin-right: var(--space-1);
  }

  .notes {
    max-height: min(10rem, 22dvh);
    margin: 0 var(--space-2) var(--space-2);
    padding-left: var(--space-2);
    overflow-y: auto;
    border-left: 3px solid var(--amber);
    white-space: pre-line;
  }
</style>
