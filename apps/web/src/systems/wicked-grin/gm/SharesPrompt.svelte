<script lang="ts">
  import { figure, sum } from '@offcuff/rules';
  import { fairShares, type Hoard } from '@offcuff/rules/wicked-grin/shares';
  import type { SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { useGrin } from '../table';

  const { prompt }: { prompt: SeenPrompt<Hoard> } = $props();
  const table = useGrin();
  const hoard = untrack(() => prompt.data);
  const party = table.characters.filter(({ side, status }) => side === 'party' && status === 'active');
  const fair = fairShares(hoard, party);
  // Keyed by the party too, since shares for another party would not fit.
  const draft = untrack(
    () =>
      new Draft(`prompt:${prompt.id}:${party.map(({ id }) => id).join()}`, {
        coin: party.map(
          ({ id }) =>
            fair.coin.find(({ characterId }) => characterId === id) ?? { characterId: id, amount: 0 },
        ),
        finds: fair.finderIds.map((characterId) => ({ name: '', characterId })),
      }),
  );
  const { coin, finds } = $derived(draft.value);
  const left = $derived(hoard.coin - sum(coin.map(({ amount }) => amount)));
</script>

<AnswerForm
  {draft}
  {prompt}
  verb="Hand it out"
  answer={{ coin, items: finds.map((find) => ({ ...find, name: find.name.trim() || 'A curious find' })) }}
>
  <p>
    {figure(hoard.coin)} coin.
    {#if left !== 0}<span class="mixed">
        {figure(Math.abs(left))}
        {left > 0 ? 'left over' : 'more than was found'}.
      </span>{/if}
  </p>
  {#each coin as share (share.characterId)}
    {const name = $derived(table.character(share.characterId)?.name)}
    <div class="row">
      <span class="grow">{name}</span><Stepper
        label="Coin for {name}"
        bind:value={share.amount}
        max={999_999}
      />
    </div>
  {/each}
  {#each finds as find, index (find)}
    <div class="row">
      <input bind:value={find.name} aria-label="Item {index + 1}" placeholder="Name the item" />
      <select bind:value={find.characterId} aria-label="Who gets item {index + 1}">
        {#each party as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </div>
  {/each}
</AnswerForm>
