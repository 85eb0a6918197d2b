<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import type { Character, Proposal } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import { useTable } from '../../state/context';
  import { Draft } from '../../ui/draft.svelte';
  import { openingChoice, type RollDetails } from './composition';
  import RollForm from './RollForm.svelte';

  interface Props extends Pick<Proposal, 'covered' | 'declared'> {
    promptId: string;
    character: Character;
    terms: unknown;
    /** The form opens with this choice. Without one, it opens with the choice last used in this fight. */
    choice?: unknown;
  }

  const { promptId, character, terms, choice, covered, declared }: Props = $props();
  const table = useTable();
  const draft = untrack(
    () =>
      new Draft(`prompt:${promptId}`, {
        characterId: character.id,
        terms,
        choice: choice ?? openingChoice(table, character, terms),
      }),
  );

  function roll({ faces, opposingFaces }: RollDetails): Promise<Sent> {
    const answer = { choice: draft.value.choice, faces, opposingFaces };
    return draft.send(() => table.send({ type: 'prompt.answer', promptId, answer }));
  }
</script>

<RollForm {character} bind:composition={draft.value} {promptId} {covered} {declared} {roll} />
