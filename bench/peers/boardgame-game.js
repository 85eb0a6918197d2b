import core from 'boardgame.io/dist/cjs/core.js';
import { rollEntry } from './roll.js';

export const game = {
  name: 'table',
  disableUndo: true,
  // Its 100 entries are there from the start, since making them by moves would take minutes.
  setup: () => ({ log: Array.from({ length: 100 }, (_, index) => rollEntry(index + 1, '0')) }),
  turn: { activePlayers: core.ActivePlayers.ALL },
  moves: {
    roll: {
      client: false,
      move({ G, random, playerID }) {
        G.log.push(rollEntry(G.log.length + 1, playerID, random.D6(4)));
      },
    },
  },
};
