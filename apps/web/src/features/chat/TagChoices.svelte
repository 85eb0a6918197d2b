<script lang="ts">
  import { isVeiled, type Character } from '@offcuff/rules';
  import { respelled } from '@offcuff/table';
  import { on } from 'svelte/events';
  import { useTable } from '../../state/context';
  import { namesToRoll } from '../dice/named-numbers';

  interface Props {
    text: string;
    people: readonly { id: string; name: string }[];
    speaker: Character | undefined;
    /** In a roll, an @name is a number on a sheet. */
    isRoll: boolean;
    field: HTMLTextAreaElement;
  }

  const MOST = 6;
  let { text = $bindable(), people, speaker, isRoll, field }: Props = $props();
  const table = useTable();
  const played = $derived(
    table.characters.filter(
      (one) => one.status === 'active' && !isVeiled(one) && people.some(({ id }) => id === one.ownerId),
    ),
  );
  const inFormula = $derived(isRoll || /\[\[[^\]]*$/.test(text));
  const names = $derived([
    ...new Set(inFormula ? namesToRoll(table, speaker) : [...people, ...played].map(({ name }) => name)),
  ]);
  const begun = $derived(/(?<![\w/@])@([^@\n]*)$/.exec(text)?.[1]);
  const choices = $derived(
    begun === undefined
      ? []
      : names.filter((name) => respelled(name).startsWith(respelled(begun))).slice(0, MOST),
  );

  function complete(name: string): void {
    text = `${text.slice(0, text.lastIndexOf('@'))}@${name} `;
    field.focus();
  }

  $effect(() =>
    on(field, 'keydown', (event) => {
      if (event.key !== 'Tab' || event.shiftKey || !choices[0] || field.selectionStart < text.length) return;
      event.preventDefault();
      complete(choices[0]);
    }),
  );
</script>

{#if choices.length > 0}
  <div class="wrap tight" role="group" aria-label="Complete the name">
    {#each choices as name (name)}
      <button type="button" class="chip" onclick={() => complete(name)}>
        <span class="clip">@{name}</span>
      </button>
    {/each}
  </div>
{/if}
