<script lang="ts">
  import { SKILL_GROUPS, type Gear, type Skill, type Stance } from '@offcuff/rules/grim/lists';
  import { untrack } from 'svelte';
  import { Action } from '../../../ui/action.svelte';
  import { autofocus } from '../../../ui/focus';
  import Choices from '../../../ui/Choices.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import Form from '../../../ui/Form.svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import StartAfresh from '../../../ui/StartAfresh.svelte';
  import { BONUS_RANGE } from '../effects';
  import { useGrim } from '../table';

  const { item, ondone }: { item: Skill | Stance | Gear; ondone: () => void } = $props();
  const table = useGrim();
  const draft = untrack(
    () =>
      new Draft(`list:${'group' in item ? 'skill' : 'does' in item ? 'stance' : 'item'}:${item.id}`, item),
  );
  const edited = $derived(draft.value);
  const action = new Action(() => edited);

  async function save(): Promise<void> {
    const id = edited.id || undefined;
    const saved =
      'group' in edited
        ? { skill: { ...edited, id } }
        : 'does' in edited
          ? { stance: { ...edited, id } }
          : { gear: { ...edited, id } };
    if (await action.run(() => draft.send(() => table.send({ type: 'grim.list.save', ...saved })))) ondone();
  }
</script>

<StartAfresh {draft} />
<Form onsubmit={save}>
  <label class="field">Name <input bind:value={edited.name} autocomplete="off" {@attach autofocus} /></label>
  {#if 'group' in edited}
    <Choices
      label="Group (trades pay gold)"
      titled
      choices={SKILL_GROUPS.map((group) => [group, group] as const)}
      bind:value={edited.group}
    />
    <label class="field">What it covers <input bind:value={edited.covers} /></label>
    <h3 class="eyebrow">Each point gives</h3>
    <NumberRow label="Maximum Resolve" bind:value={edited.resolve} {...BONUS_RANGE} />
    <NumberRow label="Item slots" bind:value={edited.slots} {...BONUS_RANGE} />
    <NumberRow label="Initiative" bind:value={edited.initiative} {...BONUS_RANGE} />
    <NumberRow label="Supply Points" bind:value={edited.supplies} {...BONUS_RANGE} />
  {:else if 'does' in edited}
    <label class="field">What it does <input bind:value={edited.does} /></label>
    <NumberRow label="Bonus to this turn’s action" bind:value={edited.bonus} {...BONUS_RANGE} />
    <NumberRow label="Armor until the next turn" bind:value={edited.armor} {...BONUS_RANGE} />
  {:else}
    <NumberRow label="Slots that it takes" bind:value={edited.slots} max={20} />
    <NumberRow label="Roll bonus" bind:value={edited.bonus} {...BONUS_RANGE} />
    <NumberRow label="Damage bonus" bind:value={edited.damage} {...BONUS_RANGE} />
    <NumberRow label="Armor" bind:value={edited.armor} {...BONUS_RANGE} />
    <NumberRow label="Slots that it adds" bind:value={edited.capacity} max={20} />
    <label class="check">
      <input type="checkbox" bind:checked={edited.kit} /> A kit: each use costs a Supply Point
    </label>
    <label class="check"><input type="checkbox" bind:checked={edited.small} /> Small enough to bundle</label>
  {/if}
  <Problem text={action.problem} />
  <div class="row">
    <button class="primary large">Save</button><button type="button" class="quiet" onclick={ondone}>
      Back
    </button>
  </div>
</Form>
