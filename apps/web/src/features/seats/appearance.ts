export function seatColor(seat: { color: number } | undefined): string {
  return seat ? `var(--seat-${seat.color})` : 'var(--muted)';
}

export function initialOf(name: string): string {
  return /[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/u.exec(name)?.[0].toUpperCase() ?? '?';
}
