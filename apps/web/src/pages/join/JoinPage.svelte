<script lang="ts">
  import type { Attempt } from '@offcuff/rules';
  import type { Admission, Join, Preview } from '@offcuff/table';
  import { prefer, preferences } from '../../browser/preferences.svelte';
  import { linkTo, noteArrival, tableHref } from '../../browser/routes';
  import { api } from '../../browser/server';
  import Primer from '../../features/reference/Primer.svelte';
  import {
    beginJoin,
    endJoin,
    forgetToken,
    pendingJoinId,
    savedSeats,
    saveSeat,
    syncSeats,
    type SavedSeat,
  } from '../../features/seats/saved-seats';
  import { gameListing } from '../../systems';
  import { Action } from '../../ui/action.svelte';
  import { autofocus } from '../../ui/focus';
  import CardPage from '../../ui/CardPage.svelte';
  import Form from '../../ui/Form.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { onDemand } from '../../ui/on-demand';
  import { connectAhead, fetchAhead } from './fetch-ahead';

  const ComingBack = onDemand(() => import('./ComingBack.svelte'));
  const Waiting = onDemand(() => import('./Waiting.svelte'));

  const { code }: { code: string } = $props();
  const action = new Action();
  let held = $state.raw<SavedSeat>();
  let name = $state(preferences.name);
  /** A request to the GM that this browser is waiting on. */
  let asked = $state.raw<Preview['request']>();
  /** Set once they have said that they were here before. */
  let returning = $state.raw<{ seatId?: string | undefined }>();
  let namesake = $state.raw<{ id: string; name: string }>();
  let seats = $state.raw<NonNullable<Preview['seats']>>([]);

  async function livingSeat(): Promise<SavedSeat | undefined> {
    await syncSeats();
    for (const seat of savedSeats().filter(({ tableId }) => code.startsWith(`${tableId}.`))) {
      if ((await api.addresses(seat)).refusal?.code !== 'unauthorized') return seat;
      forgetToken(seat.token);
    }
    return undefined;
  }

  async function look(): Promise<Attempt<Preview> | undefined> {
    const previewing = api.preview(code, pendingJoinId(code));
    const seeking = livingSeat();
    void fetchAhead(previewing);
    const [answer, seat] = await Promise.all([previewing, seeking]);
    [held, asked, seats] = [seat, answer.value?.request, answer.value?.seats ?? []];
    const to = answer.value?.to;
    // A GM who opens the players' link is trying it out. Anyone else is coming back.
    if (held && (to === undefined || (to === 'play' && !held.gm))) location.replace(tableHref(held));
    else if (to === 'watch') location.replace(linkTo('', 'watch', code));
    else return answer;
  }

  async function join(opened: Preview, despiteNamesake = false): Promise<void> {
    await action.run(async (): Promise<Attempt<unknown>> => {
      if (opened.to === 'play') prefer({ name });
      // Most first tries meet no obstacle, and so can save a round trip.
      if (!opened.approveNewcomers && pendingJoinId(code) === undefined) {
        const answer = await sitDown(opened, { refuseNamesake: true });
        if (answer.refusal?.code !== 'forbidden') return answer;
      }
      return lookAgainAndJoin(despiteNamesake);
    });
  }

  /** People may have joined, or the GM changed the rule, while the link was open. */
  async function lookAgainAndJoin(despiteNamesake: boolean): Promise<Attempt<unknown>> {
    const { value: preview, refusal } = await api.preview(code, pendingJoinId(code));
    if (refusal) return { refusal };
    seats = preview.seats ?? [];
    const typed = name.trim().toLowerCase();
    namesake = despiteNamesake ? undefined : seats.find((seat) => seat.name.toLowerCase() === typed);
    if (namesake) return { value: undefined };
    if (!preview.approveNewcomers) return sitDown(preview);
    const answer = await api.ask({ invite: code, name, id: beginJoin(code) });
    asked = answer.value?.request;
    return answer;
  }

  async function sitDown(preview: Preview, wishes?: Pick<Join, 'refuseNamesake'>): Promise<Attempt<unknown>> {
    connectAhead();
    const answer = await api.join({ invite: code, name, id: beginJoin(code), ...wishes });
    if (answer.value) enter(answer.value, preview, preview.seatName ?? name);
    return answer;
  }

  function enter(
    { tableId, seatId, token, role }: Admission,
    { tableName, system }: Preview,
    seatName: string,
  ): void {
    if (!seatId) return;
    saveSeat({ tableId, seatId, token, tableName, system, name: seatName, gm: role === 'gm' });
    endJoin();
    if (asked?.seatId) noteArrival('just-let-back', tableId);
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
      above="{preview.gmName} is running {preview.gameName ?? game?.info.name}"
      accent={game?.accent}
    >
      {const onadmitted = (admission: Admission, seatName: string): void =>
        enter(admission, preview, seatName)}
      {#if asked}
        <Waiting {code} first={asked} {onadmitted} onleave={() => (asked = undefined)} />
      {:else if returning}
        <ComingBack
          {code}
          {seats}
          seatId={returning.seatId}
          {onadmitted}
          onasked={(request: Preview['request']) => ([asked, returning] = [request, {}])}
          onleave={() => (returning = undefined)}
        />
      {:else}
        <Form onsubmit={() => join(preview)}>
          {#if preview.to === 'return'}
            <p>This link opens {preview.seatName}’s seat on this device.</p>
            <button class="primary large" disabled={action.busy}>Sit down as {preview.seatName}</button>
          {:else}
            {#if preview.locked && !action.problem}<p class="mixed">
                The table is locked to new players. Ask {preview.gmName} to unlock it, then join.
              </p>{/if}
            <label class="field">
              Your name
              <input
                bind:value={name}
                autocomplete="nickname"
                oninput={() => (namesake = undefined)}
                {@attach autofocus}
              />
            </label>
            {#if namesake}
              <p class="mixed" role="alert">{namesake.name} already has a seat here. Is that you?</p>
              <button
                type="button"
                class="primary large"
                onclick={() => (returning = { seatId: namesake?.id })}
              >
                I was here before
              </button>
              <button type="button" disabled={action.busy} onclick={() => join(preview, true)}>
                No, I am someone else
              </button>
            {:else}
              <button class="primary large" disabled={action.busy}>Join the table</button>
              <button type="button" onclick={() => (returning = {})}>I was here before</button>
            {/if}
          {/if}
          <Problem text={action.problem} />
          {#if held}<a class="button" href={tableHref(held)}>Back to your seat as {held.name}</a>{/if}
        </Form>
        {#if game && preview.to === 'play'}<Primer info={game.info} />{/if}
      {/if}
    </CardPage>
  {/if}
{/await}
