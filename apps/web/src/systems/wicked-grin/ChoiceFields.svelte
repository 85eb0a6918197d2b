<script lang="ts">
  import type { GrinCharacter } from '@offcuff/rules/wicked-grin/game';
  import type { Choice, Terms } from '@offcuff/rules/wicked-grin/roll';
  import Choices from '../../ui/Choices.svelte';

  let { character, choice = $bindable() }: { character: GrinCharacter; choice: Choice; terms: Terms } =
    $props();
</script>

<Choices
  label="Trait"
  choices={[...character.traits.map(({ id, name }) => [id, name] as const), [null, 'No fitting trait']]}
  bind:value={choice.traitId}
/>
