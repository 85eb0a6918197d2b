<script lang="ts">
  import { figure, type Luck } from '@offcuff/rules';

  /** Below this, an average is too far from bell-shaped for its deviation to mean much. */
  const ENOUGH = 20;

  function judgement({ rolled, deviation }: Luck): string {
    const way = deviation > 0 ? 'high' : 'low';
    if (rolled < ENOUGH) return 'Too few to tell.';
    if (Math.abs(deviation) < 2) return 'Ordinary luck.';
    const rarity = Math.abs(deviation) < 3 ? 'less than one time in 20' : 'less than one time in 300';
    return `Running ${way}: fair dice stray this far ${rarity}.`;
  }

  function luckInWords(luck: Luck): string {
    const { rolled, average, fairAverage } = luck;
    const dice = rolled === 1 ? '1 die' : `${figure(rolled)} dice`;
    return `${dice}, averaging ${average.toFixed(2)} against a fair ${fairAverage}. ${judgement(luck)}`;
  }

  interface Props {
    name: string;
    luck: Luck;
    color?: string | undefined;
    asTable: boolean;
  }

  const { name, luck, color = 'var(--accent)', asTable }: Props = $props();
  const tallest = $derived(Math.max(...luck.bars.flatMap(({ rolled, fair }) => [rolled, fair])));
  const facesOf = ({ from, to }: Luck['bars'][number]): string => (from === to ? `${from}` : `${from}–${to}`);
</script>

<section class="card stack" aria-label={name} style:--bar={color}>
  <div>
    <h3>{name}</h3>
    <p class="small muted">{luckInWords(luck)}</p>
  </div>
  <div class="chart" aria-hidden="true" hidden={asTable}>
    {#each luck.bars as bar (bar.from)}
      <div>
        <div class="plot">
          <div class="bar" style:height="{(100 * bar.rolled) / tallest}%">
            {#if luck.bars.length <= 12}<span>{figure(bar.rolled)}</span>{/if}
          </div>
          <div class="fair" style:height="{(100 * bar.fair) / tallest}%"></div>
        </div>
        {facesOf(bar)}
      </div>
    {/each}
  </div>
  <div class={{ unseen: !asTable }}>
    <table class="small" aria-label={name}>
      <thead>
        <tr><th scope="col">Face</th><th scope="col">Rolled</th><th scope="col">Fair dice</th></tr>
      </thead>
      <tbody>
        {#each luck.bars as bar (bar.from)}
          <tr>
            <th scope="row">{facesOf(bar)}</th><td>{figure(bar.rolled)}</td><td>{bar.fair.toFixed(1)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  section {
    position: relative;
  }

  h3 {
    color: var(--bar);
  }

  .chart {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin-top: auto;
    font-size: 0.75rem;
    text-align: center;
  }

  .plot {
    position: relative;
    height: 5.5rem;
    margin-top: var(--space-4);
    border-bottom: 1px solid var(--edge);
  }

  .bar {
    position: absolute;
    inset: auto 14% 0;
    border-radius: 3px 3px 0 0;
    background: color-mix(in srgb, var(--bar) 65%, var(--card));
  }

  span {
    position: absolute;
    inset: auto 0 100%;
    z-index: 1;
    width: fit-content;
    margin: auto;
    padding-inline: 2px;
    background: var(--card);
    color: var(--muted);
    white-space: nowrap;
  }

  .fair {
    position: absolute;
    inset: auto 0 0;
    border-top: 2px dashed var(--ink);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
