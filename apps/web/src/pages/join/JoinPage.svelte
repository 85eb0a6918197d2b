<script lang="ts">
  import type { Attempt } from '@offcuff/rules';
  import type { Preview } from '@offcuff/table';
  import { prefer, preferences } from '../../browser/preferences.svelte';
  import { linkTo, tableHref } from '../../browser/routes';
  import { api } from '../../browser/server';
  import Primer from '../../features/reference/Primer.svelte';
  import {
    beginJoin,
    endJoin,
    forgetToken,
    pendingJoinId,
    savedSeats,
    saveSeat,
    type SavedSeat,
  } from '../../features/seats/saved-seats';
  import { gameListing } from '../../systems';
  import { Action } from '../../ui/action.svelte';
  import { autofocus } from '../../ui/focus';
  import CardPage from '../../ui/CardPage.svelte';
  import Form from '../../ui/Form.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Problem from '../../ui/Problem.svelte';

  const { code }: { code: string } = $props();
  const action = new Action();
  let held = $state.raw<SavedSeat>();
  let name = $state(preferences.name);

  async function livingSeat(): Promise<SavedSeat | undefined> {
    for (const seat of savedSeats().filter(({ tableId }) => code.startsWith(`${tableId}.`))) {
      if ((await api.addresses(seat)).refusal?.code !== 'unauthorized') return seat;
      forgetToken(seat.token);
    }
    return undefined;
  }

  async function look(): Promise<Attempt<Preview> | undefined> {
    const [answer, seat] = await Promise.all([api.preview(code, pendingJoinId(code)), livingSeat()]);
    held = seat;
    const to = answer.value?.to;
    // A GM who opens the players' link is trying it out. Anyone else is coming back.
    if (held && (to === undefined || (to === 'play' && !held.gm))) location.replace(tableHref(held));
    else if (to === 'watch') location.replace(linkTo('', 'watch', code));
    else return answer;
  }

  async function join({ tableName, system, seatName }: Preview): Promise<void> {
    const admitted = await action.run(() => api.join({ invite: code, name, id: beginJoin(code) }));
    if (!admitted?.seatId) return;
    const { tableId, seatId, token, role } = admitted;
    saveSeat({ tableId, seatId, token, tableName, system, name: seatName ?? name, gm: role === 'gm' });
    endJoin();
    if (!seatName) prefer({ name });
    location.replace(tableHref({ tableId, seatId }));
  }
</script>

{#await look() then answer}
  {#if answer?.refusal}
    <Notice title="This link did not open" retry={answer.refusal.code !== 'not-found'}>
      {answer.refusal.message}
    </Notice>
  {:else if answer}
    {const preview = $derived(answer.value)}
    {const game = $derived(gameListing(preview.system))}
    <CardPage
      title={preview.tableName}
      above="{preview.gmName} is running {game?.info.name}"
      accent={game?.accent}
    >
      <Form onsubmit={() => join(preview)}>
        {#if preview.to === 'return'}
          <p>This link opens {preview.seatName}’s seat on this device.</p>
          <button class="primary large" disabled={action.busy}>Sit down as {preview.seatName}</button>
        {:else}
          {#if preview.locked && !action.problem}<p class="mixed">
              The table is locked. Ask {preview.gmName} to unlock it, then join.
            </p>{/if}
          <label class="field">
            Your name <input bind:value={name} autocomplete="nickname" {@attach autofocus} />
          </label>
          <button class="primary large" disabled={action.busy}>Join the table</button>
        {/if}
        <Problem text={action.problem} />
        {#if held}<a class="button" href={tableHref(held)}>Back to your seat as {held.name}</a>{/if}
      </Form>
      {#if game && preview.to === 'play'}
        <Primer info={game.info} />
        <p class="small muted">
          Played here before on another device? Ask {preview.gmName} for a link back to your seat.
        </p>
      {/if}
    </CardPage>
  {/if}
{/await}
