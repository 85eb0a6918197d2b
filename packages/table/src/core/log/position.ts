/** An entry's place in the log: its commit, and its place among that commit's entries. */
export interface Position {
  seq: number;
  n: number;
}

export function entryIdAt({ seq, n }: Position): string {
  return `${seq}.${n}`;
}

export function positionOf(entryId: string): Position | undefined {
  const found = /^(\d{1,9})\.(\d{1,9})$/.exec(entryId);
  return found ? { seq: Number(found[1]), n: Number(found[2]) } : undefined;
}

export function compareEntryIds(left: string, right: string): number {
  const [leftSeq = 0, leftN = 0] = left.split('.').map(Number);
  const [rightSeq = 0, rightN = 0] = right.split('.').map(Number);
  return leftSeq - rightSeq || leftN - rightN;
}
