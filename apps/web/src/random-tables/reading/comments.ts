/** `#,Result` heads a column, and `#1 fan` is a result. */
const MARKED = /^(?:# |##|\/\/)/;
/** Not a spreadsheet's `#REF!` or `#N/A`, which is a row to mend. */
const TIGHT = /^#(?![\p{Lu}/0]+[!?]$|N\/A$)\p{L}/u;

/** Sets comments apart. Where most lines are #tags, or all are marked, they are results. */
export function partComments<Line extends { cells: string[] }>(
  all: Line[],
): { lines: Line[]; comments: Line[] } {
  const startOf = ({ cells }: Line): string => cells.find(Boolean) ?? '';
  const tight = all.filter((line) => TIGHT.test(startOf(line))).length * 2 < all.length;
  const isComment = (line: Line): boolean =>
    MARKED.test(startOf(line)) || (tight && TIGHT.test(startOf(line)));
  const lines = all.filter((line) => !isComment(line));
  return lines.length === 0 ? { lines: all, comments: [] } : { lines, comments: all.filter(isComment) };
}
