<script lang="ts">
  import BookPlus from '@lucide/svelte/icons/book-plus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Sheet from '@lucide/svelte/icons/sheet';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Blueprint } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import { recall, remember } from '../../../browser/storage';
  import type { CharacterBuilder } from '../../../systems/view';
  import { useTable } from '../../../state/context';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import { Action } from '../../../ui/action.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import Form from '../../../ui/Form.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import StartAfresh from '../../../ui/StartAfresh.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { isPrivate } from '../../scenes/whereabouts';
  import { onDemand } from '../../../ui/on-demand';
  import SheetDialog from '../sheet/SheetDialog.svelte';
  import FromFile from './FromFile.svelte';
  import Presets from './Presets.svelte';

  const { builder, onclose }: DialogProps & { builder: CharacterBuilder } = $props();
  const table = useTable();
  const draft = untrack(
    () => new Draft<Blueprint>('foe', { name: '', pronouns: '', plan: builder.foes.blank() }),
  );
  const action = new Action(() => draft.value);
  const bestiary = $derived(table.characters.filter(({ status }) => status === 'shelved'));
  /** The table's own copy of a house foe takes its place. */
  const house = $derived(
    builder.foes.presets.filter(({ name }) => !bestiary.some((foe) => foe.name === name)),
  );

  const FoeRows = onDemand(() => import('./FoeRows.svelte'));
  let fromRows = $state(false);
  let count = $state(1);
  /** Foes for a scene that only the GM sees yet start hidden, whatever was chosen last time. */
  const preparing = table.scene !== undefined && isPrivate(table, table.scene.id);
  const usual = recall('foe-secrecy', { hidden: false, numbersHidden: false });
  /** Sight keeps a scene’s own foes back until they are seen, and one that was hidden as well would never appear. */
  const waitsForSight = preparing && (table.map?.sight.mode ?? 'off') !== 'off';
  const secrecy = $state({ ...usual, hidden: preparing ? !waitsForSight : usual.hidden });
  $effect(() => {
    if (!preparing) remember('foe-secrecy', secrecy);
  });

  let staysInScene = $state(true);
  const arrival = $derived({ count, ...secrecy, sceneId: (staysInScene && table.scene?.id) || null });

  /** A foe that may go to the whole table is not kept back by this scene’s sight. */
  function mayLeaveScene(): void {
    secrecy.hidden ||= waitsForSight;
  }

  async function add(intent: Parameters<typeof table.send>[0], typed = false): Promise<void> {
    if (await action.run(() => (typed ? draft.send(() => table.send(intent)) : table.send(intent))))
      onclose();
  }

  function create(foe: Blueprint): Promise<void> {
    const { name, pronouns, plan } = foe;
    return add(
      { type: 'foe.create', name, pronouns, plan: builder.finish(plan, table.options), ...arrival },
      foe === draft.value,
    );
  }

  function addToBestiary({ name, pronouns, plan }: Blueprint): Promise<void> {
    return table.act({
      type: 'foe.create',
      name,
      pronouns,
      plan: builder.finish(plan, table.options),
      to: 'bestiary',
    });
  }
</script>

<Dialog title="Add a foe" wide {onclose}>
  {#if fromRows && builder.foes.columns !== undefined}
    <FoeRows
      game={builder.foes.columns(table)}
      {secrecy}
      ondone={onclose}
      onback={() => (fromRows = false)}
    />
  {:else}
    <StartAfresh {draft} />
    <Form onsubmit={() => create(draft.value)}>
      <builder.foes.Fields bind:blueprint={draft.value} />
      <div class="options wrap">
        <span class="row">How many <Stepper label="How many" bind:value={count} min={1} max={20} /></span>
        <label class="check"><input type="checkbox" bind:checked={secrecy.hidden} /> Hidden</label>
        <label class="check">
          <input type="checkbox" bind:checked={secrecy.numbersHidden} /> Numbers hidden
        </label>
        {#if table.scene}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={staysInScene}
              onchange={() => staysInScene || mayLeaveScene()}
            /> Stays in this scene
          </label>
        {/if}
        <span class="grow"></span>
        <button class="primary large">Add</button>
      </div>
      {#if waitsForSight && !secrecy.hidden}<p class="small muted">It appears when it is first seen.</p>{/if}
      <Problem text={action.problem} />
    </Form>

    <h3 class="eyebrow">This table’s bestiary</h3>
    {#each bestiary as foe (foe.id)}
      <div class="card row">
        <div class="grow stack tight">
          <strong class="serif">{foe.name}</strong><table.game.Summary character={foe} />
        </div>
        <button
          aria-label="Add {foe.name}"
          onclick={() => add({ type: 'foe.copy', characterId: foe.id, ...arrival })}
        >
          Add
        </button>
        <button
          class="quiet"
          aria-label="Open {foe.name}’s sheet"
          title="Open the sheet"
          onclick={() => table.ui.open(SheetDialog, { builder, characterId: foe.id })}
        >
          <Pencil size={17} />
        </button>
        <button
          class="quiet"
          aria-label="Delete {foe.name} from the bestiary"
          onclick={() => table.act({ type: 'character.delete', characterId: foe.id })}
        >
          <Trash size={17} />
        </button>
      </div>
    {:else}
      <p class="small muted">
        Choose “Keep in the bestiary” in a foe’s menu{house.length > 0
          ? ', or copy a house foe here to change it'
          : ' to have it here'}.
      </p>
    {/each}

    <div class="wrap">
      <FromFile importOptions={{ side: 'foe', ...arrival }} ondone={onclose} />
      {#if builder.foes.columns !== undefined}
        <button
          onclick={() => {
            mayLeaveScene();
            fromRows = true;
          }}
        >
          <Sheet size={17} /> From a spreadsheet
        </button>
      {/if}
    </div>

    {#if house.length > 0}<h3 class="eyebrow">House foes</h3>{/if}
    <Presets presets={house} onpick={create}>
      {#snippet beside(foe: Blueprint)}
        <button
          class="quiet"
          aria-label="Copy {foe.name} to the bestiary"
          title="Copy to the bestiary"
          onclick={() => addToBestiary(foe)}
        >
          <BookPlus size={17} />
        </button>
      {/snippet}
    </Presets>
  {/if}
</Dialog>

<style>
  .options {
    column-gap: var(--space-4);
  }
</style>
