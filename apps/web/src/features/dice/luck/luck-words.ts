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

export function luckInWords(luck: Luck): string {
  const { rolled, average, fairAverage } = luck;
  const dice = rolled === 1 ? '1 die' : `${figure(rolled)} dice`;
  return `${dice}, averaging ${average.toFixed(2)} against a fair ${fairAverage}. ${judgement(luck)}`;
}
