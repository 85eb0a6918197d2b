export interface Temperament {
  name: string;
  behaviour: string;
}

export function temperamentOf(total: number): Temperament {
  if (total <= 2) return { name: 'Hostile', behaviour: 'Works to hinder the party' };
  if (total <= 5) return { name: 'Wary', behaviour: 'Helps only if given a reason' };
  if (total <= 8) return { name: 'Undecided', behaviour: 'Curious, could go either way' };
  if (total <= 11) return { name: 'Friendly', behaviour: 'Helps when it costs nothing' };
  return { name: 'Helpful', behaviour: 'Helps even at a cost' };
}
