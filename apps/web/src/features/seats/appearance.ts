export function seatColor(seat: { color: number } | undefined): string {
  return seat ? `var(--seat-${seat.color})` : 'var(--muted)';
}
