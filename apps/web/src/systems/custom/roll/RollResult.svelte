<script lang="ts">
  import { answerText, changeText, outcomeOf, type CustomRoll } from '@offcuff/rules/custom/outcome';
  import Working from '../../../features/dice/Working.svelte';
  import { isOnParty } from '../../../features/rolls/describe-roll';
  import OutcomeLine from '../../../features/rolls/OutcomeLine.svelte';
  import { useTable } from '../../../state/context';
  import { withoutZeros } from './dice';

  // Every word comes from the roll, so that its card stays as it is when the game changes.
  const { roll }: { roll: CustomRoll } = $props();
  const table = useTable();
  const { own, opposing, label, answers, throws, costs } = $derived(roll);
  const target = $derived(opposing && (opposing.who.characterId ?? opposing.who.veil) && opposing.who.name);
  const sums = $derived(throws.map((one) => ({ ...one, working: withoutZeros(one.working) })));
  /** The answers that no sum spells out, such as a difficulty, and then the costs. */
  const notes = $derived([
    ...answers
      .filter(({ value, picked }) => picked ?? value !== 0)
      .filter((answer) => !sums.some(({ working }) => working.includes(`[${answer.picked ?? answer.label}]`)))
      .map((answer) => answerText(answer) + (answer.hidden ? ' (hidden)' : '')),
    ...costs.map(changeText),
  ]);
</script>

<p class="small">
  <strong>{label}</strong>
  {#if target}<span class="muted">against</span> <strong>{target}</strong>{/if}
  <span class="muted">{notes.map((note) => ` · ${note}`).join('')}</span>
</p>
{#if own.concealed}<p class="small muted">Rolled in secret</p>{/if}
{#each sums as { label: name, working, total }, index (index)}
  <div class={['row', { several: sums.length > 1 }]}>
    <div class="grow">
      {#if name}<p class="small muted">{name}</p>{/if}<Working {working} />
    </div>
    {#if total !== null}
      <span>
        <span class="muted">=</span> <strong class="serif">{String(total).replace('-', '−')}</strong>
      </span>
    {/if}
  </div>
{/each}
<OutcomeLine {...outcomeOf(roll, isOnParty(table, roll))} />

<style>
  .row > :not(.grow) {
    flex: none;
  }

  .row {
    align-items: end;
  }

  .several {
    --die: 1.6rem;
  }

  .serif {
    font-size: 1.6em;
    line-height: 1.1;
  }
</style>
