import clients from 'boardgame.io/dist/cjs/client.js';
import multiplayer from 'boardgame.io/dist/cjs/multiplayer.js';
import { game } from './boardgame-game.js';

/** @type {import('../load/contender').Seating} */
export async function seat(url, { seated, spectators }, delivered) {
  const server = url.replace(/\/$/, '');
  const lobby = new clients.LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: seated });
  // Everyone joins before anyone connects: a connection rewrites the match, and can undo a join made meanwhile.
  const credentials = [];
  for (let index = 0; index < seated; index++) {
    const joined = await lobby.joinMatch(game.name, matchID, {
      playerID: String(index),
      playerName: `Player ${index}`,
    });
    credentials.push(joined.playerCredentials);
  }
  const all = [];
  for (let index = 0; index < seated + spectators; index++) {
    const playerID = index < seated ? String(index) : undefined;

    const transport = multiplayer.SocketIO({
      server,
      socketOpts: { transports: ['websocket'], forceNew: true },
    });
    const client = clients.Client({
      game,
      matchID,
      playerID,
      credentials: credentials[index],
      multiplayer: transport,
      debug: false,
    });
    await new Promise((resolve) => {
      let seen;
      client.subscribe((state) => {
        if (!state || state._stateID === seen) return;
        if (seen === undefined) resolve();
        else delivered(0);
        seen = state._stateID;
      });
      client.start();
    });
    all.push(client);
  }
  return { roll: (index) => all[index].moves.roll(), close: () => all.forEach((client) => client.stop()) };
}
