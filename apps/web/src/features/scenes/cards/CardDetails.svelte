<script lang="ts">
  import { useTable } from '../../../state/context';
  import Choices from '../../../ui/Choices.svelte';
  import NumberRow from '../../../ui/NumberRow.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import { readTrait, type Details } from './details';

  interface Props {
    details: Details;
    onchange: (change: Partial<Details>) => unknown;
    /** This is called with the trait's name on every key press. `onchange` is called only once the name is finished. */
    ontype?: (name: string) => void;
  }

  const { details, onchange, ontype }: Props = $props();
  const table = useTable();
  const { hidden, seatIds, clock, trait } = $derived(details);
  const players = $derived(table.seats.filter(({ role }) => role === 'player'));
</script>

{#if clock}
  <NumberRow
    label="Segments"
    value={clock.segments}
    min={2}
    max={12}
    onchange={(segments: number) =>
      onchange({ clock: { segments, filled: Math.min(clock.filled, segments) } })}
  />
{:else if table.game.againstCard}
  <div class="trait row">
    <label class="field grow">
      A trait to roll against (optional)
      <input
        value={trait?.name ?? ''}
        placeholder="Rusted shut (3)"
        oninput={({ currentTarget }) => ontype?.(currentTarget.value)}
        onchange={({ currentTarget }) => onchange({ trait: readTrait(currentTarget.value, trait) })}
      />
    </label>
    {#if trait}
      <Stepper
        label="Its dice"
        value={trait.rating}
        min={1}
        onchange={(rating: number) => onchange({ trait: { ...trait, rating } })}
      />
    {/if}
  </div>
{/if}
{#if table.isGm}
  <Choices
    label="Who gets it"
    titled
    choices={[
      [false, 'Everyone'],
      [true, 'Chosen players'],
    ]}
    value={seatIds !== null}
    onchange={(chosen: boolean) => onchange({ seatIds: chosen ? (seatIds ?? []) : null })}
  />
  {#if seatIds}
    <Picks
      label={players.length > 0 ? 'Players' : 'No player has joined yet'}
      choices={players.map(({ id, name }) => [id, name])}
      picked={seatIds}
      onchange={(picked: string[]) => onchange({ seatIds: picked })}
    />
  {/if}
  <label class="check">
    <Tick checked={hidden} onchange={(on: boolean) => onchange({ hidden: on })} />
    Hidden until I reveal it
  </label>
{/if}

<style>
  .trait {
    align-items: end;
  }
</style>
