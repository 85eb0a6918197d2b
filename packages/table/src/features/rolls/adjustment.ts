/** The source of the modifier that a correction adds. */
export const ADJUSTMENT = 'GM’s adjustment';
