import type { Card, CardTrait } from '@offcuff/table';
import { readRatedName } from '../../rolls/rated-name';

/** What a card has besides its words and its picture. */
export type Details = Pick<Card, 'hidden' | 'seatIds' | 'clock' | 'trait'>;

/** Reads "Rusted shut (3)". Without a number, the trait keeps the dice that it had. */
export function readTrait(typed: string, before: CardTrait | null): CardTrait | null {
  const { name, rating = before?.rating ?? 2 } = readRatedName(typed.trim());
  return name ? { name, rating } : null;
}
