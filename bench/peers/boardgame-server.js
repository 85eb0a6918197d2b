import { PostgresStore } from 'bgio-postgres';
import boardgame from 'boardgame.io/dist/cjs/server.js';
import { game } from './boardgame-game.js';

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false });
const server = boardgame.Server({ games: [game], db, origins: [boardgame.Origins.LOCALHOST] });
// It hands `port` to Node's listen as it is, which is the only way to name a host.
await server.run({ port: { port: Number(process.env.PORT), host: '127.0.0.1' } });
console.log('ready');
