export function initialOf(name: string): string {
  return /[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/u.exec(name)?.[0].toUpperCase() ?? '?';
}
