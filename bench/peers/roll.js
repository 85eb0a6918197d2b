import { randomInt } from 'node:crypto';

/**
 * What a peer saves and sends for one action. Unlike Offcuff's, its dice carry no proof.
 * @param {number} seq
 * @param {string} author
 * @param {number[]} [faces]
 * @returns {object}
 */
export function rollEntry(seq, author, faces = Array.from({ length: 4 }, () => randomInt(1, 7))) {
  const total = faces.reduce((sum, face) => sum + face);
  return { seq, kind: 'dice', at: Date.now(), author, formula: '4d6', faces, total };
}
