<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { counted } from '@offcuff/rules';
  import { untrack } from 'svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import Choices from '../../ui/Choices.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Picks from '../../ui/Picks.svelte';
  import type { SeenPage } from './pages';

  interface Props extends DialogProps {
    name: string;
    pages: SeenPage[];
    /** The page is shown to its readers once they are chosen. */
    showing?: boolean;
  }

  type Circle = 'gm' | 'table' | 'chosen';

  const { name, pages, showing = false, onclose }: Props = $props();
  const table = useTable();
  const [first, ...rest] = untrack(() => pages);
  const isAlike = (field: 'readers' | 'locked' | 'ownerId'): boolean =>
    rest.every((page) => String(page[field]) === String(first?.[field]));
  const owner = isAlike('ownerId') ? table.find('seat', first?.ownerId) : undefined;
  const players = table.seats.filter(({ id, role }) => role === 'player' && id !== owner?.id);
  const was = isAlike('readers') ? first?.readers : undefined;
  const wasPicked = players.map(({ id }) => id).filter((id) => Array.isArray(was) && was.includes(id));
  const wasCircle = Array.isArray(was) ? (wasPicked.length > 0 ? 'chosen' : 'gm') : was;
  const wasLocked = first?.locked === true && isAlike('locked');
  const keepers = owner ? `${table.isGm ? owner.name : 'me'} and the GM` : 'the GM';
  const choices: [Circle, string][] = [
    ['gm', `Only ${keepers}`],
    ['table', 'Everyone at the table'],
    ['chosen', 'Chosen players'],
  ];
  let circle = $state<Circle | undefined>(untrack(() => showing) ? 'table' : wasCircle);
  let picked = $state(wasPicked);
  let locked = $state(wasLocked);

  async function send(): Promise<Sent> {
    if (circle === 'chosen' && picked.length === 0)
      return { refusal: { code: 'invalid', message: 'Choose at least one player.' } };
    const sent = await table.send({
      type: 'page.setAll',
      pageIds: pages.map(({ id }) => id),
      ...(circle && { readers: circle === 'chosen' ? picked : circle }),
      ...(locked !== wasLocked && { locked }),
    });
    return showing && first && sent.value ? table.send({ type: 'page.show', pageId: first.id }) : sent;
  }
</script>

<FormDialog title="Who can read {name}" verb={showing ? 'Share and show' : 'Save'} {send} {onclose}>
  {#if showing}<p>No player can read this page yet.</p>{/if}
  {#if rest.length > 0}
    <p>
      This is for the {counted(pages.length, 'page')} that {table.isGm ? 'are' : 'you made'} in the folder now.
      {was === undefined ? 'They have different readers.' : ''}
    </p>
  {/if}
  <Choices label="Readers" choices={showing ? choices.slice(1) : choices} bind:value={circle} />
  {#if circle === 'chosen' && players.length > 0}
    <Picks label="Players" choices={players.map(({ id, name: theirs }) => [id, theirs])} bind:picked />
  {:else if circle === 'chosen'}
    <p class="muted">There is no other player yet.</p>
  {/if}
  <label class="check">
    <input type="checkbox" bind:checked={locked} />
    Lock it, so that other readers cannot write in it
  </label>
  <p class="small muted">
    {table.isGm
      ? 'Secret passages stay with the GM. A player can always read a page that they made.'
      : 'The GM can read and change every page, including yours.'}
    {circle === 'table' && table.settings.galleryJournal ? 'Spectators can read the table’s pages too.' : ''}
  </p>
</FormDialog>
