<script lang="ts">
  import { isPresent, listed, byId } from '@offcuff/rules';
  import { TEAMS, type Conflict, type Team } from '@offcuff/rules/wicked-grin/board';
  import { isBeaten } from '@offcuff/rules/wicked-grin/sheet';
  import RuleLink from '../../../features/reference/RuleLink.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { stillToAct, useGrin } from '../table';
  import Fighter from './Fighter.svelte';

  const { conflict }: { conflict: Conflict } = $props();
  const table = useGrin();
  const { combatants, winner, round } = $derived(conflict);
  const latecomers = $derived(
    table.playable.filter((one) => isPresent(one) && !isBeaten(one) && !byId(combatants, one.id)),
  );
  const toAct = $derived(stillToAct(table).flatMap((id) => table.castMember(id)?.name ?? []));

  function names(team: Team): string {
    return (
      listed(
        combatants.filter((one) => one.team === team).flatMap(({ id }) => table.castMember(id)?.name ?? []),
      ) || 'Something unseen'
    );
  }

  function playsIn(team: Team): boolean {
    return table.playable.some(({ id }) => byId(combatants, id)?.team === team);
  }
</script>

<section class="stack" aria-label="Conflict">
  <header class="row">
    <div class="grow">
      <h2>{winner ? `${names(winner)} won` : `Conflict, round ${round}`}</h2>
      {#if toAct.length > 0}<p class="small muted">Still to act: {listed(toAct)}</p>{/if}
    </div>
    {#if table.isGm && winner}<button onclick={() => table.act({ type: 'wicked-grin.conflict.close' })}>
        Clear it away
      </button>{/if}
    {#if table.you.seatId}
      <RuleLink rule="WG-6" label="Conflicts" />
      <Menu
        label="Conflict options"
        items={[
          table.isGm &&
            !winner && {
              label: 'Move on to the next round',
              run: () => table.act({ type: 'wicked-grin.conflict.nextRound' }),
            },
          ...(table.isGm || !winner ? latecomers : []).map(({ id, name, side }) => ({
            label: `Bring in ${name}`,
            run: () =>
              table.act({
                type: 'wicked-grin.conflict.join',
                characterId: id,
                team: side === 'party' ? 'heroes' : 'rivals',
              }),
          })),
          ...TEAMS.map(
            (team) =>
              !winner &&
              playsIn(team) && {
                label: `Concede for ${names(team)}`,
                run: () => table.act({ type: 'wicked-grin.conflict.concede', team }),
              },
          ),
          table.isGm &&
            !winner && {
              label: 'End it with no winner',
              run: () => table.act({ type: 'wicked-grin.conflict.close' }),
            },
        ]}
      />
    {/if}
  </header>
  <div class="teams">
    {#each TEAMS as team (team)}
      <div class={['stack', team]}>
        {#each combatants.filter((one) => one.team === team) as combatant (combatant.id)}
          <Fighter {combatant} {conflict} />
        {:else}
          <p class="card muted">Something unseen</p>
        {/each}
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    container-type: inline-size;
  }

  .teams {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }

  .teams > div {
    gap: var(--space-2);
  }

  @container (width < 27rem) {
    .teams {
      grid-template-columns: 1fr;
    }

    .rivals::before {
      color: var(--muted);
      font: italic var(--text-m) var(--serif);
      text-align: center;
      content: 'against';
    }
  }
</style>
