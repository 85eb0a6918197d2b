<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { attempt, counted, type Character } from '@offcuff/rules';
  import { isDown, type Sheet } from '@offcuff/rules/custom/sheet';
  import { completed } from '@offcuff/rules/custom/values';
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { tabbed } from '../../../browser/screen';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import { Action } from '../../../ui/action.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { noteRequest } from '../../../ui/double-tap';
  import { Draft } from '../../../ui/draft.svelte';
  import { onDemand } from '../../../ui/on-demand';
  import Problem from '../../../ui/Problem.svelte';
  import { useCustom } from '../table';
  import { toStore } from './draft';
  import { Editing, provideEditing, type Tab } from './editing.svelte';
  import FightsForm from './FightsForm.svelte';
  import GameForm from './GameForm.svelte';
  import { newlyDown, valuesCut } from './losses';
  import Preview from './Preview.svelte';
  import RollsForm from './RollsForm.svelte';
  import SheetForm from './SheetForm.svelte';
  import { Trial } from './trial.svelte';

  const HelpDialog = onDemand(() => import('./HelpDialog.svelte'));
  const CUTS_TOLD = 4;
  const TABS: [Tab, string][] = [
    ['game', 'Game'],
    ['sheet', 'Sheet'],
    ['rolls', 'Rolls'],
    ['fights', 'Fights'],
  ];

  const { onclose }: DialogProps = $props();
  const table = useCustom();
  const kept = new Draft('custom-game', '');
  const editing = provideEditing(new Editing(table.options, kept));
  const trial = new Trial(editing);
  const saving = new Action(() => kept.value);
  const tab = $derived(editing.tab === 'trial' && !tabbed.current ? 'rolls' : editing.tab);
  const { faults } = $derived(editing.checked);
  const startsDown = $derived.by(() => {
    const { game, rules } = editing.checked;
    return faults.length === 0 && attempt(() => isDown({ values: completed(rules, {}) }, game)).value;
  });
  const hasMoved = $derived(!dequal(table.options, editing.base) && !saving.busy);
  let resumed = $state(kept.changed);
  let followed = $state(false);
  let helping = $state(false);
  let shownFault = -1;
  /** What saving this very draft would do to characters, once the GM has been told. */
  let warning = $state.raw<{ draft: unknown; cuts: string[] }>();
  const cuts = $derived(warning?.draft === editing.draft ? warning.cuts : []);

  // With nothing typed, there is nothing to lose by following the table.
  $effect(() => {
    if (!hasMoved || kept.changed) return;
    untrack(() => editing.startFrom(table.options));
    followed = true;
  });

  function discard(): void {
    editing.startFrom(table.options);
    resumed = false;
    editing.element?.focus();
  }

  function showFault(): void {
    shownFault = (shownFault + 1) % faults.length;
    void editing.reveal(faults[shownFault]?.path ?? []);
  }

  async function save(): Promise<void> {
    editing.settle();
    if (faults.length > 0) {
      shownFault = -1;
      showFault();
      return;
    }
    const game = toStore(editing.draft, table.options);
    const told = cuts;
    // A double tap must not answer the warning before it has been read.
    noteRequest();
    const characters = table.all('character') as Character<Sheet>[];
    warning = {
      draft: editing.draft,
      cuts: [...newlyDown(table.options, game, characters), ...valuesCut(game, characters)],
    };
    if (cuts.some((cut) => !told.includes(cut))) return;
    if (await saving.run(() => kept.send(() => table.send({ type: 'custom.define', game })))) onclose();
  }
</script>

<Dialog title="Change the game" full {onclose}>
  <div class="tabs">
    <Choices
      label="Part of the game"
      choices={tabbed.current ? [...TABS, ['trial', 'Try it'] as const] : TABS}
      value={tab}
      onchange={(chosen: Tab) => {
        editing.tab = chosen;
        editing.element?.scrollTo(0, 0);
      }}
    />
  </div>
  {#if hasMoved && kept.changed}
    <div class="wrap small" role="alert">
      <p class="note mixed">
        The game has been changed at the table since you began. Saving would replace that change.
      </p>
      <button type="button" onclick={discard}>Use the table’s game</button>
    </div>
  {:else if followed && !kept.changed}
    <p class="small mixed" role="status">
      The game has been changed at the table. This is how it stands now.
    </p>
  {/if}

  <div class="panes">
    <div class="pane stack" tabindex="-1" bind:this={editing.element}>
      {#if resumed && !hasMoved}
        <div class="row small">
          <p class="grow muted">This is as you left it, and not saved yet.</p>
          <button type="button" onclick={discard}>Start afresh</button>
        </div>
      {/if}
      {#if tab === 'game'}
        <GameForm stored={table.options} />
      {:else if tab === 'sheet'}
        <SheetForm />
      {:else if tab === 'rolls'}
        <RollsForm {trial} />
      {:else if tab === 'fights'}
        <FightsForm />
      {:else}
        <Preview {trial} />
      {/if}
    </div>
    {#if !tabbed.current}<div class="pane preview stack"><Preview {trial} /></div>{/if}
  </div>

  <div class="foot wrap">
    {#if cuts.length > 0}
      <div class="cuts small mixed" role="alert">
        <p>
          <strong>
            Saving would make {counted(cuts.length, 'change')} to characters.
          </strong>
        </p>
        <p>{cuts.slice(0, CUTS_TOLD).join(' ')}{cuts.length > CUTS_TOLD ? ' …' : ''}</p>
      </div>
    {/if}
    {#if startsDown}
      <p class="cuts small mixed" role="status">
        A sheet as it starts is already out of the fight. Change where it starts, or when someone is out.
      </p>
    {/if}
    <Problem text={saving.problem} />
    <button
      type="button"
      class="quiet"
      aria-label="Undo"
      aria-disabled={!editing.canUndo}
      onclick={() => editing.undo()}
    >
      <Undo2 size={18} /><span class="word">Undo</span>
    </button>
    <button type="button" class="quiet" aria-label="Help" onclick={() => (helping = true)}>
      <CircleHelp size={18} /><span class="word">Help</span>
    </button>
    <div class="state grow" role="status">
      {#if faults.length > 0}
        <button type="button" class="danger" onclick={showFault}>
          Show {counted(faults.length, 'mistake')}
        </button>
      {:else if kept.changed}
        <span class="small muted">Not saved yet</span>
      {/if}
    </div>
    <button type="button" class="primary" aria-disabled={saving.busy} onclick={save}>
      {saving.busy ? 'Saving…' : cuts.length > 0 ? 'Save anyway' : 'Save'}
    </button>
  </div>
</Dialog>
{#if helping}<HelpDialog onclose={() => (helping = false)} />{/if}

<style>
  div.panes {
    display: flex;
    flex: 1 1 0;
    gap: var(--space-3);
    min-height: 8rem;
    margin-inline: calc(-1 * var(--space-1));
  }

  .pane {
    position: relative;
    flex: 1;
    padding: var(--space-1);
    outline: none;
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding-block: var(--space-4);
  }

  .preview {
    flex: 0 0 22rem;
  }

  .note {
    flex: 1 1 12rem;
  }

  .foot {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .cuts {
    flex-basis: 100%;
  }

  .state {
    text-align: right;
  }

  .quiet[aria-disabled='true'] {
    opacity: 0.45;
  }

  .primary {
    padding-inline: var(--space-5);
  }

  @media (width < 600px) {
    .tabs :global(button) {
      flex: 1;
      padding-inline: 0;
    }

    .word {
      display: none;
    }

    .foot {
      gap: var(--space-1);
    }

    .primary {
      padding-inline: var(--space-4);
    }
  }
</style>
