import type { Card } from '@offcuff/table';

/** What a card has besides its words and its picture. */
export type Details = Pick<Card, 'hidden' | 'seatIds' | 'clock' | 'trait'>;
