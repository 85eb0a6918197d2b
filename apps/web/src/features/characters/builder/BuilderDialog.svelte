<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Sent } from '@offcuff/client';
  import type { Blueprint, Character } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import type { CharacterBuilder } from '../../../systems/view';
  import { useTable } from '../../../state/context';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import { Action } from '../../../ui/action.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import Form from '../../../ui/Form.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import StartAfresh from '../../../ui/StartAfresh.svelte';
  import { stickyBar } from '../../../ui/focus';
  import FromFile from './FromFile.svelte';
  import Presets from './Presets.svelte';

  const {
    builder,
    draft,
    onclose,
  }: DialogProps & { builder: CharacterBuilder; draft: Character | undefined } = $props();
  const table = useTable();
  const form = untrack(
    () =>
      new Draft<Blueprint>(`character:${draft?.id ?? 'new'}`, {
        name: draft?.name ?? '',
        pronouns: draft?.pronouns ?? '',
        plan: draft ? builder.planOf(draft, table.options) : builder.blank(table.options),
      }),
  );
  const blueprint = $derived(form.value);
  const action = new Action(() => blueprint);
  let browsing = $state(false);
  /** The last refusal was for the creation rules, and not for something such as a missing name. */
  let waivable = $state(false);
  const plan = $derived(builder.finish(blueprint.plan, table.options));
  const breaksRules = $derived(builder.problems(plan, table.options).length > 0);

  function adopt({ name, pronouns, plan: adopted }: Blueprint): void {
    form.value = structuredClone({ name, pronouns: pronouns || blueprint.pronouns, plan: adopted });
    browsing = false;
  }

  async function send(anyway: boolean): Promise<Sent> {
    const sent = await table.send({
      type: 'character.create',
      name: blueprint.name,
      pronouns: blueprint.pronouns,
      plan,
      anyway,
      draftId: draft?.id,
    });
    waivable = sent.refusal?.code !== 'invalid';
    return sent;
  }

  async function create(anyway: boolean): Promise<void> {
    if (await action.run(() => form.send(() => send(anyway)))) onclose();
  }
</script>

<Dialog title={draft ? `Rework ${draft.name}` : 'Make a character'} {onclose}>
  {#if draft?.holdUp}<p class="mixed">{draft.holdUp}</p>{/if}
  <StartAfresh draft={form} />
  <div class="wrap">
    <button onclick={() => adopt(builder.surprise(table.options, table.board))}>
      <Sparkles size={17} /> Surprise me
    </button>
    <button aria-pressed={browsing} onclick={() => (browsing = !browsing)}>Ready-made</button>
    {#if !draft}<FromFile ondone={onclose} />{/if}
  </div>
  {#if browsing}<Presets presets={builder.readyMade(table.options)} onpick={adopt} />{/if}
  <Form onsubmit={() => create(false)} hidden={browsing}>
    <div class="names">
      <label class="field">Name <input bind:value={form.value.name} autocomplete="off" /></label>
      <label class="field">Pronouns <input bind:value={form.value.pronouns} autocomplete="off" /></label>
    </div>
    <builder.Builder bind:blueprint={form.value} />
    <div class="finish stack" {@attach stickyBar}>
      <Problem text={action.problem} />
      {#if action.problem && waivable && breaksRules}
        <button type="button" onclick={() => create(true)}>
          {table.isGm ? 'Allow it anyway' : 'Ask the GM to allow it'}
        </button>
      {/if}
      <button class="primary large">Join the party</button>
    </div>
  </Form>
</Dialog>

<style>
  .names {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: var(--space-2);
  }

  .finish {
    position: sticky;
    bottom: calc(-1 * var(--space-5));
    margin-bottom: calc(-1 * var(--space-5));
    padding-block: var(--space-2) var(--space-4);
    background: var(--panel);
  }
</style>
