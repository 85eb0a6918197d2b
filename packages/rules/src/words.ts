import { utf8ToBytes } from '@noble/hashes/utils.js';

export function figure(value: number): string {
  // Most figures are small, and the first use of a locale takes a slow phone a tenth of a second.
  return Number.isInteger(value) && value > 0 && value < 1_000
    ? String(value)
    : value.toLocaleString('en-US');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** “340 KB”, “1.2 MB”. */
export function byteSize(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['KB', 1e3] : bytes < 1e9 ? ['MB', 1e6] : ['GB', 1e9];
  return `${figure(Number((bytes / size).toFixed(bytes < 10 * size ? 1 : 0)))} ${unit}`;
}

export function diceCount(count: number): string {
  return counted(count, 'die', 'dice');
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} and ${items.slice(-1).join('')}`;
}

export function sentence(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}

export function isSameName(left: string, right: string): boolean {
  return left.trim().toLowerCase() === right.trim().toLowerCase();
}

export function byteLength(text: string): number {
  return /[\u0080-\uffff]/.test(text) ? utf8ToBytes(text).length : text.length;
}
