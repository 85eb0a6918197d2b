/** A roll's result in the game's own terms. */
export interface Outcome {
  title: string;
  detail: string;
  tone: 'good' | 'mixed' | 'bad';
}

export function outcomeText({ title, detail }: Outcome): string {
  return detail ? `${title}, ${detail}.` : `${title}.`;
}
