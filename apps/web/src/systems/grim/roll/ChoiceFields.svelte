<script lang="ts">
  import { counted, signed } from '@offcuff/rules';
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import { TREATING_SKILLS } from '@offcuff/rules/grim/lists';
  import { skillsOf } from '@offcuff/rules/grim/statline';
  import { isAction, type Choice, type Terms } from '@offcuff/rules/grim/terms';
  import Choices from '../../../ui/Choices.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import { useGrim } from '../table';

  let {
    character,
    choice = $bindable(),
    terms,
  }: { character: GrimCharacter; choice: Choice; terms: Terms } = $props();
  const table = useGrim();
  const skills = $derived(
    skillsOf(character, table).filter(({ id }) => terms.kind !== 'treat' || TREATING_SKILLS.includes(id)),
  );
  const aids = $derived<[string, string][]>([
    ...character.items
      .filter(
        ({ bonus, damage, kit, uses }) =>
          (bonus !== 0 || (damage !== 0 && terms.kind === 'attack')) && (!kit || uses > 0),
      )
      .map(({ id, name, bonus, damage }): [string, string] => [
        id,
        `${name} ${bonus === 0 ? `(${signed(damage)} damage)` : signed(bonus)}`,
      ]),
    ...character.abilities
      .filter(({ bonus, cost }) => (bonus !== 0 || cost > 0) && cost <= character.supplies)
      .map(({ id, name, bonus, cost }): [string, string] => [
        id,
        `${name} ${signed(bonus)}${cost > 0 ? ` (${counted(cost, 'supply', 'supplies')})` : ''}`,
      ]),
    ...character.traits
      .filter(({ bonus, state }) => bonus !== 0 && state === 'active')
      .map(({ id, name, bonus }): [string, string] => [id, `${name} ${signed(bonus)}`]),
  ]);

  async function ready(kitId: string): Promise<void> {
    await table.act({ type: 'grim.supplies.use', characterId: character.id, on: { kitId } });
    choice.aidIds = [...choice.aidIds, kitId];
  }

  // Choices that are no longer offered are dropped, because they could not be unticked.
  $effect(() => {
    const offered = choice.aidIds.filter((id) => aids.some(([aidId]) => aidId === id));
    if (offered.length < choice.aidIds.length) choice.aidIds = offered;
    if (choice.skillId !== null && !skills.some(({ id }) => id === choice.skillId)) choice.skillId = null;
  });
</script>

{#if terms.kind !== 'resolve' && skills.length > 0}
  <Choices
    label="Skill"
    titled
    choices={[
      ...skills.map(({ id, name, level }) => [id, `${name} ${signed(level)}`] as const),
      [null, 'No skill'],
    ]}
    bind:value={choice.skillId}
  />
{/if}
{#if aids.length > 0}<Picks label="What else applies" choices={aids} bind:picked={choice.aidIds} />{/if}

{#each character.items.filter(({ kit, uses }) => kit && uses === 0 && character.supplies > 0 && isAction(terms)) as { id, name, bonus } (id)}
  <div>
    <button type="button" class="chip quiet" onclick={() => ready(id)}>
      Ready {name}
      {signed(bonus)}: 1 supply
    </button>
  </div>
{/each}
