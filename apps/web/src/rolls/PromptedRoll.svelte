<script lang="ts">
  import type { Character, Proposal } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import { useTable } from '../table/context';
  import { openingChoice } from './opening';
  import type { RollDetails } from './roll-details';
  import RollForm from './RollForm.svelte';

  interface Props extends Pick<Proposal, 'covered' | 'declared'> {
    promptId: string;
    character: Character;
    terms: unknown;
    /** What the GM filled in, if anything. */
    choice?: unknown;
  }

  const { promptId, character, terms, choice, covered, declared }: Props = $props();
  const table = useTable();
  let composition = $state(
    untrack(() => ({
      characterId: character.id,
      terms,
      choice: choice ?? openingChoice(table, character, terms),
    })),
  );
</script>

<RollForm
  {character}
  bind:composition
  called
  {covered}
  {declared}
  roll={({ faces }: RollDetails) =>
    table.send({ type: 'prompt.answer', promptId, answer: { choice: composition.choice, faces } })}
/>
