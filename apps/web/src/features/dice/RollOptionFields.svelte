<script lang="ts">
  import { counted, type Character } from '@offcuff/rules';
  import { useTable } from '../../state/context';
  import type { RollOptions } from './roll-options.svelte';
  import VisibilityPicker from './VisibilityPicker.svelte';

  interface Props {
    rollOptions: RollOptions;
    /** How many dice the roll takes, or 0 while that is not known. */
    dice: number;
    /** The faces to type, in words, where they are not simply that many d6. */
    faces?: string | undefined;
    character: Character | undefined;
    fixedVisibility?: boolean;
    /** False where no dice are thrown yet. */
    realDice?: boolean;
  }

  const EXAMPLE = [4, 1, 3, 2];

  let {
    rollOptions = $bindable(),
    dice,
    faces,
    character,
    fixedVisibility = false,
    realDice = true,
  }: Props = $props();
  const table = useTable();
  const example = $derived(
    Array.from({ length: faces ? 0 : dice }, (_, index) => EXAMPLE[index % EXAMPLE.length]).join(' '),
  );
</script>

{#if !fixedVisibility}<VisibilityPicker
    bind:value={rollOptions.visibility}
    roller={character}
    secret={rollOptions.inPlaceOfPublic() !== undefined}
  />{/if}
{#if realDice && table.settings.typedDice}
  <label class="field">
    Rolled real dice? Type the {faces ?? (dice > 0 ? counted(dice, 'face') : 'faces')}
    <input bind:value={rollOptions.typed.own} placeholder={example} autocomplete="off" />
  </label>
{/if}
