import { Client } from '@colyseus/sdk';

/** @type {import('../load/contender').Seating} */
export async function seat(url, { seated, spectators }, delivered) {
  const client = new Client(url);
  const rooms = [await client.create('table')];
  while (rooms.length < seated + spectators) rooms.push(await client.joinById(rooms[0].roomId));
  for (const room of rooms) {
    room.reconnection.enabled = false;
    room.onMessage('entry', () => delivered(0));
  }
  return {
    roll: (index) => rooms[index].send('roll'),
    close: () => rooms.forEach((room) => room.connection.close()),
  };
}
