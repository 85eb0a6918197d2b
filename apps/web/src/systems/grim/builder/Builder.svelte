<script lang="ts">
  import { byId, signed, withoutId, type Blueprint } from '@offcuff/rules';
  import { STARTER_ITEMS, buildSheet } from '@offcuff/rules/grim/creation';
  import type { Grim } from '@offcuff/rules/grim/game';
  import { SKILL_GROUPS } from '@offcuff/rules/grim/lists';
  import { slotsUsed } from '@offcuff/rules/grim/sheet';
  import { statlineOf } from '@offcuff/rules/grim/statline';
  import RuleLink from '../../../features/reference/RuleLink.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import { gearLabel, skillGives } from '../effects';
  import { useGrim } from '../table';

  let { blueprint = $bindable(), unlimited = false }: { blueprint: Blueprint<Grim>; unlimited?: boolean } =
    $props();
  const table = useGrim();
  const { plan } = $derived(blueprint);
  const skills = $derived(table.board.skills.filter(({ retired }) => !retired));
  /** A ready-made or half-made character may have picks that the table has since dropped, and no longer shows. */
  const offered = $derived({
    ...plan,
    skills: plan.skills.filter(({ id }) => byId(skills, id)),
    gear: plan.gear.filter((id) => byId(table.board.gear, id)),
  });
  const sheet = $derived(buildSheet(offered, table, () => ''));
  const line = $derived(statlineOf(sheet, table));
  const stats = $derived([
    ['Resolve', line.maxResolve],
    ['Trauma slots', line.traumaSlots],
    ['Slots', `${slotsUsed(sheet)}/${line.itemSlots}`],
    ['Armor', line.armor],
    ['Initiative', signed(line.initiative)],
    ['Supplies', line.supplies],
    ['Gold', line.wage],
  ]);
  const hasBest = $derived(plan.skills.some(({ level }) => level === 2));
  const others = $derived(plan.skills.filter(({ level }) => level === 1).length);
  const next = $derived(
    !hasBest
      ? 'Pick your best skill, at +2'
      : others < 2
        ? `Pick ${2 - others} more, at +1`
        : others > 2
          ? 'That is too many skills'
          : 'All three skills picked',
  );

  $effect(() => {
    if (offered.skills.length < plan.skills.length || offered.gear.length < plan.gear.length)
      blueprint.plan = offered;
  });

  /** A player's first pick is the +2. For a foe, each tap is one level more. */
  function tap(id: string): void {
    const now = byId(plan.skills, id)?.level ?? 0;
    const level = unlimited ? (now + 1) % 5 : now > 0 ? 0 : hasBest ? 1 : 2;
    blueprint.plan.skills = [...withoutId(plan.skills, id), ...(level > 0 ? [{ id, level }] : [])];
  }
</script>

<dl aria-label="Statline">
  {#each stats as [label, value] (label)}
    <div>
      <dt>{label}</dt>
      {#key value}<dd class="serif">{value}</dd>{/key}
    </div>
  {/each}
</dl>

<div class="row">
  <p class={['serif grow next', { good: hasBest && others === 2 }]} aria-live="polite">
    {unlimited ? 'Tap a skill to raise it' : next}
  </p>
  <RuleLink rule="GR-23" label="Skills" />
</div>
{#each SKILL_GROUPS as group (group)}
  <fieldset>
    <legend class="eyebrow">{group}</legend>
    <div class="skills">
      {#each skills.filter((skill) => skill.group === group) as skill (skill.id)}
        {const level = $derived(byId(plan.skills, skill.id)?.level)}
        <button type="button" aria-pressed={level !== undefined} onclick={() => tap(skill.id)}>
          <span>{skill.name} {level === undefined ? '' : signed(level)}</span>
          {#if skill.covers}<small>{skill.covers}</small>{/if}
          <small>{skillGives(skill)}{skill.house ? ' · House' : ''}</small>
        </button>
      {/each}
    </div>
  </fieldset>
{/each}

<Picks
  label={unlimited ? 'House items' : `House items: ${plan.gear.length} of ${STARTER_ITEMS}`}
  choices={table.board.gear.map((gear) => [gear.id, gearLabel(gear)])}
  bind:picked={blueprint.plan.gear}
/>
<label class="field">
  An ability <input
    bind:value={blueprint.plan.ability.name}
    placeholder="Sees well in the dark"
    autocomplete="off"
  />
</label>
<label class="check">
  <input
    type="checkbox"
    checked={plan.ability.bonus > 0}
    onchange={({ currentTarget }) => (blueprint.plan.ability.bonus = Number(currentTarget.checked))}
  /> It gives +1 to rolls where it applies
</label>

<style>
  dl {
    position: sticky;
    top: calc(-1 * var(--space-2));
    z-index: 1;
    display: flex;
    justify-content: space-between;
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    text-align: center;
  }

  dt {
    color: var(--muted);
    font-size: 0.72rem;
  }

  dd {
    font-size: var(--text-l);
    animation: changed 0.7s;
  }

  .next {
    font-size: var(--text-l);
  }

  .skills {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: var(--space-1);
  }

  .skills button {
    flex-direction: column;
    gap: 0;
    padding: var(--space-1);
  }

  small {
    color: var(--muted);
    font-weight: 400;
  }

  @keyframes changed {
    from {
      color: var(--accent);
      scale: 1.35;
    }
  }
</style>
