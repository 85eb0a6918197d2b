// The baseline: one INSERT, then a broadcast to the room.
import { createServer } from 'node:http';
import pg from 'pg';
import { Server } from 'socket.io';
import { rollEntry } from './roll.js';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query('CREATE TABLE entries (table_id text, seq int, body json, PRIMARY KEY (table_id, seq))');
const heads = new Map();
const http = createServer();
const io = new Server(http);

io.on('connection', (socket) => {
  const { table, name } = socket.handshake.auth;
  socket.join(table);
  socket.emit('snapshot', { seq: heads.get(table) ?? 0 });
  socket.on('command', async (_command, acknowledge) => {
    const seq = (heads.get(table) ?? 0) + 1;
    heads.set(table, seq);
    const entry = rollEntry(seq, name);
    await pool.query('INSERT INTO entries VALUES ($1, $2, $3)', [table, seq, entry]);
    io.to(table).emit('update', entry);
    acknowledge({ seq });
  });
});

http.listen(Number(process.env.PORT), '127.0.0.1', () => console.log('ready'));
