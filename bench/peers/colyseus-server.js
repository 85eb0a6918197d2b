import { Room, defineRoom, defineServer } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { rollEntry } from './roll.js';

const KEPT = 100;

class TableRoom extends Room {
  seq = 0;
  log = [];

  onCreate() {
    this.onMessage('roll', (client) => {
      const entry = rollEntry(++this.seq, client.sessionId);
      if (this.log.push(entry) > KEPT) this.log.shift();
      this.broadcast('entry', entry);
    });
  }
}

const server = defineServer({
  greet: false,
  transport: new WebSocketTransport(),
  rooms: { table: defineRoom(TableRoom) },
});
await server.listen(Number(process.env.PORT), '127.0.0.1');
console.log('ready');
